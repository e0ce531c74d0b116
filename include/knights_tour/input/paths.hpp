// Files' names and paths. They are UTF-8 in this program, and the system's own form only in a path.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace knights_tour {

/// A name that is not UTF-8 is taken to be in the system's code page.
inline std::filesystem::path path_of(const std::string& name) {
    try {
        return std::filesystem::u8path(name);
    } catch (const std::exception&) {
        return name;
    }
}

inline std::string name_of(const std::filesystem::path& path) {
    try {
        const auto name = path.u8string();
        return {name.begin(), name.end()};
    } catch (const std::exception&) {
        return "?";  // Windows allows names that are not Unicode
    }
}

/// The last name in the path, such as "run.txt" in "class/a/run.txt".
std::string last_name_in(const std::string& path);

/// The names of everything in a folder, in no order.
std::vector<std::string> names_in(const std::string& folder, std::error_code& error);

/// Whether a name matches a pattern with * and ?, in any letter case.
bool name_matches(std::string_view pattern, std::string_view name);

/// Whether the text has a slash, or on Windows a backslash.
bool has_slash(std::string_view text);

/// The order of `expand_wildcards`: by name, whatever the letter case.
bool comes_before(const std::string& one, const std::string& other);

/// The paths that match a pattern with * and ?, in any letter case, in order of name. A pattern
/// that matches nothing is given back, so that it can be reported as missing.
std::vector<std::string> expand_wildcards(const std::string& pattern);

/// A file that was probably meant by the name of one that is missing: in another letter case, with
/// ".txt" left out or doubled, or in the folder "data".
std::optional<std::string> similar_file(const std::string& path);

}  // namespace knights_tour
