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
namespace {

FileId id_of_open(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    GetFileInformationByHandle(file, &facts);
    return {facts.dwVolumeSerialNumber,
            std::uint64_t{facts.nFileIndexHigh} << 32 | facts.nFileIndexLow};
}

}  // namespace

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

// MinGW's library knows no links. A file in the cloud is a reparse point too, but stands for no
// other.
bool is_link(const std::string& path) {
    WIN32_FIND_DATAW data{};
    FindClose(FindFirstFileW(path_of(path).c_str(), &data));
    const bool is_reparse_point = (data.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
    return is_reparse_point &&
           (data.dwReserved0 == 0 || IsReparseTagNameSurrogate(data.dwReserved0));
}

FileId id_of(const std::string& path) {
    HANDLE file = CreateFileW(path_of(path).c_str(), 0,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) return {};
    const FileId id = id_of_open(file);
    CloseHandle(file);
    return id;
}

std::vector<FileId> output_files() {
    std::vector<FileId> files;
    for (HANDLE file : {GetStdHandle(STD_OUTPUT_HANDLE), GetStdHandle(STD_ERROR_HANDLE)}) {
        if (GetFileType(file) == FILE_TYPE_DISK) files.push_back(id_of_open(file));
    }
    return files;
}

void keep_output_line_ends() { _setmode(_fileno(stdout), _O_BINARY); }

}  // namespace knights_tour

#else

#include <sys/stat.h>
#include <unistd.h>

#include <clocale>
#include <cstring>

namespace knights_tour {

std::vector<std::string> files_meant_by(const std::vector<std::string>& names) { return names; }

std::vector<std::string> in_order_of_name(std::vector<std::string> paths) {
    std::setlocale(LC_COLLATE, "");  // the user's, by which the shell sorts
    std::sort(paths.begin(), paths.end(), [](const std::string& a, const std::string& b) {
        const int order = std::strcoll(a.c_str(), b.c_str());
        return order != 0 ? order < 0 : a < b;
    });
    return paths;
}

bool is_link(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_symlink(path_of(path), ignored);
}

FileId id_of(const std::string& path) {
    struct stat facts {};
    return stat(path.c_str(), &facts) == 0 ? FileId(facts.st_dev, facts.st_ino) : FileId();
}

std::vector<FileId> output_files() {
    std::vector<FileId> files;
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat facts {};
        if (fstat(stream, &facts) == 0 && S_ISREG(facts.st_mode))
            files.emplace_back(facts.st_dev, facts.st_ino);
    }
    return files;
}

void keep_output_line_ends() {}

}  // namespace knights_tour

#endif
