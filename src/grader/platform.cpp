#include "knights_tour/grader/platform.hpp"

#include <algorithm>

#include "knights_tour/grader/paths.hpp"
#include "knights_tour/input/paths.hpp"

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>

namespace knights_tour {

std::vector<std::string> files_meant_by(const std::vector<std::string>& names) {
    const auto is_hidden = [](const std::string& path) { return last_name_in(path)[0] == '.'; };
    std::vector<std::string> files;
    for (const std::string& name : names) {
        const std::size_t known = files.size();
        for (const std::string& path : expand_wildcards(name)) {
            if (is_hidden(name) || !is_hidden(path)) files.push_back(path);
        }
        if (files.size() == known) files.push_back(name);  // to be reported as missing
    }
    return files;
}

std::vector<std::string> in_order_of_name(std::vector<std::string> paths) {
    std::sort(paths.begin(), paths.end(), comes_before);
    return paths;
}

// MinGW's library knows no links. A folder in the cloud is a reparse point too, but stands for no
// other.
bool is_link(const std::string& path) {
    WIN32_FIND_DATAW data{};
    FindClose(FindFirstFileW(path_of(path).c_str(), &data));
    const bool is_reparse_point = (data.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
    return is_reparse_point &&
           (data.dwReserved0 == 0 || IsReparseTagNameSurrogate(data.dwReserved0));
}

std::vector<std::string> output_files() {
    const auto file_of = [](DWORD stream) {
        constexpr DWORD longest_path = 32768;
        std::wstring path(longest_path, L'\0');
        path.resize(GetFinalPathNameByHandleW(GetStdHandle(stream), path.data(), longest_path, 0));
        return name_of(path);
    };
    return {file_of(STD_OUTPUT_HANDLE), file_of(STD_ERROR_HANDLE)};
}

void keep_output_line_ends() { _setmode(_fileno(stdout), _O_BINARY); }

}  // namespace knights_tour

#else

#include <clocale>
#include <cstring>

namespace knights_tour {

std::vector<std::string> files_meant_by(const std::vector<std::string>& names) { return names; }

std::vector<std::string> in_order_of_name(std::vector<std::string> paths) {
    std::setlocale(LC_COLLATE, "");  // the user's, by which the shell sorts
    std::sort(paths.begin(), paths.end(), [](const std::string& a, const std::string& b) {
        return std::strcoll(a.c_str(), b.c_str()) < 0;
    });
    return paths;
}

bool is_link(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_symlink(path_of(path), ignored);
}

std::vector<std::string> output_files() {
    std::error_code ignored;
    return {name_of(std::filesystem::canonical("/dev/stdout", ignored)),
            name_of(std::filesystem::canonical("/dev/stderr", ignored))};
}

void keep_output_line_ends() {}

}  // namespace knights_tour

#endif
