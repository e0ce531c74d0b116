#include "knights_tour/input/paths.hpp"

#include <algorithm>
#include <utility>

#include "knights_tour/input/unicode.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

namespace fs = std::filesystem;

std::u32string folded(std::string_view name) {
    std::u32string letters;
    while (!name.empty()) {
        const char32_t code = take_utf8(name).code;
        letters += code < 0x80 ? static_cast<char32_t>(to_lower(static_cast<char>(code))) : code;
    }
    return letters;
}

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

std::u32string without_txt(std::string_view name) {
    std::u32string stem = folded(name);
    while (stem.size() > 4 && stem.substr(stem.size() - 4) == U".txt") stem.resize(stem.size() - 4);
    return stem;
}

/// In order, whatever their case. A folder that cannot be listed has none.
std::vector<std::string> sorted_names_in(const std::string& folder) {
    std::error_code ignored;
    std::vector<std::string> names = names_in(folder.empty() ? "." : folder, ignored);
    std::sort(names.begin(), names.end(), comes_before);
    return names;
}

bool is_file(const std::string& path) {
    std::error_code ignored;
    return fs::is_regular_file(path_of(path), ignored);
}

constexpr std::string_view slashes = "/\\";

}  // namespace

std::vector<std::string> names_in(const std::string& folder, std::error_code& error) {
    std::vector<std::string> names;
    for (fs::directory_iterator entry(path_of(folder), error), end; !error && entry != end;
         entry.increment(error))
        names.push_back(name_of(entry->path().filename()));
    return names;
}

bool name_matches(std::string_view pattern, std::string_view name) {
    return matches(folded(pattern), folded(name));
}

bool comes_before(const std::string& one, const std::string& other) {
    return std::pair(folded(one), one) < std::pair(folded(other), other);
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

std::optional<std::string> similar_file(const std::string& path) {
    const std::string folder = path.substr(0, path.find_last_of(slashes) + 1);
    const std::u32string stem = without_txt(path.substr(folder.size()));
    for (const std::string& place :
         {folder, folder + "data/", std::string("data/"), std::string()}) {
        for (const std::string& name : sorted_names_in(place)) {
            if (without_txt(name) == stem && is_file(place + name)) return place + name;
        }
    }
    return std::nullopt;
}

std::string last_name_in(const std::string& path) { return name_of(path_of(path).filename()); }

bool has_slash(std::string_view text) {
    constexpr auto own_slash = static_cast<char>(fs::path::preferred_separator);
    return text.find_first_of(std::string{'/', own_slash}) != std::string_view::npos;
}

}  // namespace knights_tour
