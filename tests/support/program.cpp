#include "support/program.hpp"

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>

namespace support {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
constexpr bool on_windows = true;
#else
constexpr bool on_windows = false;
#endif

class Scratch {
public:
    Scratch()
        : path_(fs::temp_directory_path() /
                ("knights_tour_" + std::to_string(std::random_device{}()))) {
        fs::copy(fs::path(SOURCE_FOLDER) / "tests/samples/runs", path_);
        fs::copy(fs::path(SOURCE_FOLDER) / "tests/samples/class", path_ / "class",
                 fs::copy_options::recursive);
        fs::copy(fs::path(SOURCE_FOLDER) / "data/access.txt", path_);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }

    [[nodiscard]] const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

std::string read_bytes(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot open " + path.string());
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

std::string read_stream_file(const std::string& name) {
    const std::string bytes = read_bytes(scratch_folder() / name);
    return on_windows ? replaced(bytes, "\r\n", "\n") : bytes;
}

std::string in_quotes(fs::path path) { return '"' + path.make_preferred().string() + '"'; }

int exit_code(int status) {
    if (on_windows) return status;
    return status % 256 == 0 ? status / 256 : -1;  // the low byte is a fatal signal
}

}  // namespace

Outcome run(const std::string& arguments, const std::string& input) {
    return run_program(PROGRAM_PATH, arguments, input);
}

std::string program_path() { return PROGRAM_PATH; }

Outcome run_lab(const std::string& arguments) { return run_program(LAB_PATH, arguments); }

Outcome run_program(const std::string& path, const std::string& arguments,
                    const std::string& input) {
    write_scratch_file("stdin", input);
    // The arguments come last, so that a redirection among them wins.
    const std::string command = (on_windows ? "cd /d " : "cd ") + in_quotes(scratch_folder()) +
                                " && " + in_quotes(path) + " <stdin >stdout 2>stderr " + arguments;
    const int code = exit_code(std::system(command.c_str()));
    return {code, read_stream_file("stdout"), read_stream_file("stderr")};
}

const fs::path& scratch_folder() {
    static const Scratch scratch;
    return scratch.path();
}

void write_scratch_file(const std::string& name, const std::string& bytes) {
    fs::create_directories((scratch_folder() / name).parent_path());
    std::ofstream(scratch_folder() / name, std::ios::binary) << bytes;
}

void copy_to_scratch(const std::string& folder) {
    fs::copy(fs::path(SOURCE_FOLDER) / folder, scratch_folder(), fs::copy_options::recursive);
}

std::string project_file(const std::string& path) {
    return read_bytes(fs::path(SOURCE_FOLDER) / path);
}

std::vector<std::string> project_files_in(const std::string& folder) {
    std::vector<std::string> paths;
    for (const auto& entry : fs::directory_iterator(fs::path(SOURCE_FOLDER) / folder)) {
        paths.push_back(folder + '/' + entry.path().filename().string());
    }
    return paths;
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

std::string replaced(std::string text, const std::string& part, const std::string& by) {
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + by.size())) {
        text.replace(at, part.size(), by);
    }
    return text;
}

}  // namespace support
