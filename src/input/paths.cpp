#include "knights_tour/input/paths.hpp"

#include <algorithm>
#include <utility>

#include "knights_tour/input/unicode.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

namespace fs = std::filesystem;

std::u32string without_txt(std::string_view name) {
    std::u32string stem = folded(name);
    while (stem.size() > 4 && stem.substr(stem.size() - 4) == U".txt") stem.resize(stem.size() - 4);
    return stem;
}

bool is_file(const std::string& path) {
    std::error_code ignored;
    return fs::is_regular_file(path_of(path), ignored);
}

}  // namespace

std::vector<std::string> names_in(const std::string& folder, std::error_code& error) {
    std::vector<std::string> names;
    for (fs::directory_iterator entry(path_of(folder), error), end; !error && entry != end;
         entry.increment(error))
        names.push_back(name_of(entry->path().filename()));
    return names;
}

std::u32string folded(std::string_view name) {
    std::u32string letters;
    while (!name.empty()) {
        const char32_t code = take_utf8(name).code;
        letters += code < 0x80 ? static_cast<char32_t>(to_lower(static_cast<char>(code))) : code;
    }
    return letters;
}

bool comes_before(const std::string& one, const std::string& other) {
    return std::pair(folded(one), one) < std::pair(folded(other), other);
}

std::vector<std::string> sorted_names_in(const std::string& folder) {
    std::error_code ignored;
    std::vector<std::string> names = names_in(folder.empty() ? "." : folder, ignored);
    std::sort(names.begin(), names.end(), comes_before);
    return names;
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

}  // namespace knights_tour
