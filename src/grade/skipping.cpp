#include "skipping.hpp"

#include <algorithm>

#include "../input/folders.hpp"

namespace knights_tour {
namespace {

bool matches_any(const std::vector<std::string>& patterns, const std::string& path) {
    const std::string name = last_name_in(path);
    return std::any_of(patterns.begin(), patterns.end(),
                       [&name](const std::string& pattern) { return name_matches(pattern, name); });
}

}  // namespace

bool is_clutter(const std::string& path) {
    static const std::vector<std::string> left_by_systems{"__MACOSX", "Thumbs.db", "desktop.ini"};
    return is_hidden(path) || matches_any(left_by_systems, path) || is_device(path);
}

bool is_excluded(const std::string& path, const Settings& settings) {
    return matches_any(settings.excluded, path);
}

}  // namespace knights_tour
