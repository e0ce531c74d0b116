#include "folders.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "knights_tour/input/error.hpp"
#include "knights_tour/input/file.hpp"
#include "paths.hpp"

namespace knights_tour {

PathKind kind_of(const std::string& path) {
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(path_of(path), ignored);
    if (std::filesystem::is_directory(status)) return PathKind::folder;
    return std::filesystem::is_other(status) ? PathKind::device : PathKind::file;
}

bool is_same_file(const std::string& one, const std::string& other) {
    std::error_code ignored;
    return std::filesystem::equivalent(path_of(one), path_of(other), ignored);
}

std::string name_of_input(const std::string& path) {
    return path == "-" ? standard_input_name : path;
}

std::string last_name_in(const std::string& path) { return name_of(path_of(path).filename()); }

std::string folder_part_of(const std::string& path) {
    return path.substr(0, path.size() - last_name_in(path).size());
}

std::string with_slash(const std::string& folder) {
    const bool has_backslashes = std::filesystem::path::preferred_separator == '\\' &&
                                 folder.find('\\') != std::string::npos;
    const char slash = has_backslashes ? '\\' : '/';
    return path_of(folder).has_filename() ? folder + slash : folder;
}

bool has_slash(std::string_view text) {
    return std::any_of(text.begin(), text.end(), [](char c) {
        return c == '/' || c == std::filesystem::path::preferred_separator;
    });
}

std::vector<std::string> paths_in(const std::string& folder) {
    const std::string prefix = with_slash(folder);
    std::vector<std::string> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path_of(folder), error), end;
         !error && entry != end; entry.increment(error)) {
        paths.push_back(prefix + name_of(entry->path().filename()));
    }
    if (error) throw InputError(folder, "the folder cannot be read: " + error.message());
    return paths;
}

}  // namespace knights_tour
