// File names are UTF-8 in this program, and the system's own form only inside a path.
#pragma once

#include <filesystem>
#include <string>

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

}  // namespace knights_tour
