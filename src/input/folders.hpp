// The files that a folder holds. Paths are in UTF-8.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace knights_tour {

/// A pipe is a device too. Reading one might never end.
enum class PathKind { file, folder, device };

/// A link is of the kind that it leads to, and a path that leads nowhere is taken for a file's.
PathKind kind_of(const std::string& path);

bool is_same_file(const std::string& one, const std::string& other);

/// What messages call the file: its path, or the name of standard input for "-".
std::string name_of_input(const std::string& path);

/// The last name in the path, such as "run.txt" in "class/a/run.txt".
std::string last_name_in(const std::string& path);

/// All before that name, such as "class/a/".
std::string folder_part_of(const std::string& path);

/// Whether a name matches a pattern with * and ?, in any letter case.
bool name_matches(std::string_view pattern, std::string_view name);

/// What the paths of everything in the folder begin with: "class/" for "class" and for "class/".
std::string with_slash(const std::string& folder);

/// Whether the text has a slash, or on Windows a backslash.
bool has_slash(std::string_view text);

/// The paths of everything in a folder, in no order. Throws InputError if it cannot be listed.
std::vector<std::string> paths_in(const std::string& folder);

/// The order of `expand_wildcards`: by name, whatever the letter case.
bool comes_before(const std::string& one, const std::string& other);

}  // namespace knights_tour
