// Runs the real binary as a user would, and reads the project's files.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace support {

struct Outcome {
    int code = 0;
    std::string out;
    std::string err;
};

/// Runs `knights_tour ARGUMENTS` through the shell, in the scratch folder.
Outcome run(const std::string& arguments, const std::string& input = "");

/// The same for the program in src/lab.
Outcome run_lab(const std::string& arguments);

/// The same for another program.
Outcome run_program(const std::string& path, const std::string& arguments,
                    const std::string& input = "");

std::string program_path();

/// A folder that lasts as long as this process, and holds access.txt, the sample runs and class.
const std::filesystem::path& scratch_folder();

/// Makes any folders in the name too.
void write_scratch_file(const std::string& name, const std::string& bytes);

/// Copies all that a folder of the project holds.
void copy_to_scratch(const std::string& folder);

/// `path` starts at the top of the project.
std::string project_file(const std::string& path);

/// The files in a folder of the project, as paths for `project_file`.
std::vector<std::string> project_files_in(const std::string& folder);

std::vector<std::string> lines_of(const std::string& text);
std::string replaced(std::string text, const std::string& part, const std::string& by);

}  // namespace support
