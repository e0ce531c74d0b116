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

bool is_excluded(const OwnNames& names, const Settings& settings) {
    const auto is_named_by = [](const std::string& name, const std::string& pattern) {
        return pattern.find('*') == std::string::npos && name_matches(pattern, name);
    };
    const std::vector<std::string>& patterns = settings.excluded;
    return std::find_first_of(names.begin(), names.end(), patterns.begin(), patterns.end(),
                              is_named_by) != names.end();
}

}  // namespace knights_tour
