#include "folders.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "knights_tour/input/error.hpp"
#include "knights_tour/input/file.hpp"
#include "knights_tour/input/words.hpp"
#include "paths.hpp"

namespace knights_tour {

bool is_folder(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path_of(path), ignored);
}

bool is_device(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_other(path_of(path), ignored);
}

std::string name_of_input(const std::string& path) {
    return path == "-" ? standard_input_name : path;
}

std::string last_name_in(const std::string& path) { return name_of(path_of(path).filename()); }

std::string folder_part_of(const std::string& path) {
    return path.substr(0, path.size() - last_name_in(path).size());
}

bool is_hidden(const std::string& path) { return last_name_in(path)[0] == '.'; }

std::string with_slash(const std::string& folder) {
    const bool has_backslashes = std::filesystem::path::preferred_separator == '\\' &&
                                 folder.find('\\') != std::string::npos;
    const char slash = has_backslashes ? '\\' : '/';
    return path_of(folder).has_filename() ? folder + slash : folder;
}

std::string quoted_for_shell(const std::string& path) {
    const auto is_plain = [](char c) {
        constexpr std::string_view plain_signs = "._-:/";
        return is_letter(c) || is_digit(c) || plain_signs.find(c) != std::string_view::npos ||
               c == std::filesystem::path::preferred_separator;
    };
    return std::all_of(path.begin(), path.end(), is_plain) ? path : '"' + path + '"';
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
