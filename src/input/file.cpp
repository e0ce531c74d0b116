#include "knights_tour/input/file.hpp"

#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "knights_tour/input/error.hpp"
#include "knights_tour/input/paths.hpp"

namespace knights_tour {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t input_limit = std::size_t{16} << 20;

/// Stops at the limit, so an endless input ends too.
std::string read_stream(std::istream& stream, const std::string& name) {
    std::string bytes;
    std::array<char, 4096> chunk{};
    while (stream) {
        stream.read(chunk.data(), chunk.size());
        bytes.append(chunk.data(), static_cast<std::size_t>(stream.gcount()));
        if (bytes.size() <= input_limit) continue;
        const std::string cause = "the input is larger than 16 MiB";
        if (bytes.find('\0') != std::string::npos)
            throw InputError(name, cause + "; unzip it if it is a zip file",
                             Refusal::not_plain_text);
        throw InputError(name, cause);
    }
    if (stream.bad()) throw InputError(name, "the file cannot be read");
    return bytes;
}

[[noreturn]] void refuse_unopened(const std::string& path) {
    std::error_code error;
    if (fs::status(path_of(path), error).type() != fs::file_type::not_found) {
        throw InputError(path, "the file cannot be opened: " +
                                   (error ? error.message() : "check its permissions"));
    }
    const fs::path folder = fs::absolute(path_of(path), error).parent_path();
    throw InputError(path, "no such file (looked in " + printable(name_of(folder)) + ")",
                     Refusal::missing);
}

std::string read_bytes(const std::string& path) {
    if (path == "-") return read_stream(std::cin, name_of_input(path));
    if (std::error_code ignored; fs::is_directory(path_of(path), ignored))
        throw InputError(path, "this is a directory, not a file");
    std::ifstream file(path_of(path), std::ios::binary);
    if (!file) refuse_unopened(path);
    return read_stream(file, path);
}

}  // namespace

std::string name_of_input(const std::string& path) { return path == "-" ? "<stdin>" : path; }

Text read_file(const std::string& path) {
    return decode_text(name_of_input(path), read_bytes(path));
}

}  // namespace knights_tour
