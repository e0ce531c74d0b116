#include "knights_tour/grader/paths.hpp"

#include <algorithm>
#include <utility>

#include "knights_tour/grader/find/letters.hpp"
#include "knights_tour/input/paths.hpp"

namespace knights_tour {
namespace {

namespace fs = std::filesystem;

bool matches(const std::u32string& pattern, const std::u32string& name) {
    std::size_t at = 0;
    std::size_t after_star = std::u32string::npos;
    for (std::size_t letter = 0, star_ends = 0; letter < name.size();) {
        if (pattern[at] == '*') {
            after_star = ++at;
            star_ends = letter;
        } else if (pattern[at] == '?' || pattern[at] == name[letter]) {
            ++at;
            ++letter;
        } else if (after_star != std::u32string::npos) {
            at = after_star;  // the star takes one more letter
            letter = ++star_ends;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', at) == std::u32string::npos;
}

fs::path without_last_slash(const fs::path& path) {
    return path.has_filename() ? path : path.parent_path();
}

}  // namespace

std::string last_name_in(const std::string& path) {
    return name_of(without_last_slash(path_of(path)).filename());
}

std::string folder_of(const std::string& path) {
    return name_of(without_last_slash(path_of(path)).parent_path());
}

std::string real_name_of(const std::string& path) {
    std::error_code ignored;
    return last_name_in(name_of(fs::absolute(path_of(path), ignored).lexically_normal()));
}

std::string_view without_ending(std::string_view name) { return name.substr(0, name.rfind('.')); }

std::string ending_of(std::string_view name) {
    return in_lower_case(std::string(name.substr(without_ending(name).size())));
}

std::string with_slash(const std::string& folder) {
    const bool has_backslashes =
        fs::path::preferred_separator == '\\' && folder.find('\\') != std::string::npos;
    const char slash = has_backslashes ? '\\' : '/';
    return path_of(folder).has_filename() ? folder + slash : folder;
}

bool name_matches(std::string_view pattern, std::string_view name) {
    return matches(folded(pattern), folded(name));
}

bool has_slash(std::string_view text) {
    constexpr auto own_slash = static_cast<char>(fs::path::preferred_separator);
    return text.find_first_of(std::string{'/', own_slash}) != std::string_view::npos;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each folder in the pattern
std::vector<std::string> expand_wildcards(const std::string& pattern) {
    const std::size_t wildcard = pattern.find_last_of("*?");
    if (wildcard == std::string::npos) return {pattern};
    const std::size_t begin = pattern.find_last_of(slashes, wildcard) + 1;
    const std::size_t end = std::min(pattern.find_first_of(slashes, wildcard), pattern.size());
    const std::u32string part = folded(pattern.substr(begin, end - begin));
    std::vector<std::string> paths;
    for (const std::string& folder : expand_wildcards(pattern.substr(0, begin))) {
        for (const std::string& name : sorted_names_in(folder)) {
            std::string path = folder + name + pattern.substr(end);
            std::error_code ignored;
            if (matches(part, folded(name)) && fs::exists(path_of(path), ignored))
                paths.push_back(std::move(path));
        }
    }
    return paths.empty() ? std::vector{pattern} : paths;
}

}  // namespace knights_tour
