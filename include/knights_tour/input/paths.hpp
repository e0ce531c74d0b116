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

/// The names of everything in a folder, in no order.
std::vector<std::string> names_in(const std::string& folder, std::error_code& error);

/// A name's characters, with the letters from A to Z in lower case.
std::u32string folded(std::string_view name);

/// The order by name, whatever the letter case.
bool comes_before(const std::string& one, const std::string& other);

/// The names in a folder in that order. A folder that cannot be listed has none.
std::vector<std::string> sorted_names_in(const std::string& folder);

/// What parts the names in a path, on one system or another.
constexpr std::string_view slashes = "/\\";

/// A file that was probably meant by the name of one that is missing: in another letter case, with
/// ".txt" left out or doubled, or in the folder "data".
std::optional<std::string> similar_file(const std::string& path);

}  // namespace knights_tour
