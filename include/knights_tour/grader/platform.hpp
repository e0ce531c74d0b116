// What the grader needs of the system, where Windows differs from the others.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace knights_tour {

/// The files, with wildcards expanded where the shell leaves that to the program. As in a shell, a
/// wildcard matches no name that begins with a dot.
std::vector<std::string> files_meant_by(const std::vector<std::string>& names);

/// In the order in which a wildcard would give them. Names that tie in it go by their bytes.
std::vector<std::string> in_order_of_name(std::vector<std::string> paths);

/// A symbolic link, or on Windows a junction too.
bool is_link(const std::string& path);

/// A disk, and a file's number on it. All paths to one file give the same two.
using FileId = std::pair<std::uint64_t, std::uint64_t>;

/// A disk that has no numbers for its files gives each of them 0, or on Windows all ones.
constexpr bool is_known(FileId id) { return id.second != 0 && id.second != UINT64_MAX; }

/// Both are 0 if the path leads nowhere.
FileId id_of(const std::string& path);

/// The files that the output and the messages are being written to. A console or a pipe is none.
std::vector<FileId> output_files();

/// Stops "\n" from being written as "\r\n".
void keep_output_line_ends();

}  // namespace knights_tour
