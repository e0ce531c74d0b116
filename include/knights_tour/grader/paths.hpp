// The parts of a path, and patterns with wildcards.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace knights_tour {

/// The last name in the path, such as "run.txt" in "class/a/run.txt" and "a" in "class/a/".
std::string last_name_in(const std::string& path);

/// The folder that the path's last name lies in: "class/a" for "class/a/run.txt".
std::string folder_of(const std::string& path);

/// What the folder at this path is called, also if the path is "." or "..".
std::string real_name_of(const std::string& path);

/// Gives "run" for "run.txt".
std::string_view without_ending(std::string_view name);

/// Gives ".txt" for "run.TXT", and nothing for "run".
std::string ending_of(std::string_view name);

/// What the paths of everything in the folder begin with: "class/" for "class" and for "class/".
std::string with_slash(const std::string& folder);

/// Whether a name matches a pattern with * and ?, in any letter case.
bool name_matches(std::string_view pattern, std::string_view name);

/// Whether the text has a slash, or on Windows a backslash.
bool has_slash(std::string_view text);

/// The paths that match a pattern with * and ?, in any letter case, in order of name. A pattern
/// that matches nothing is given back, so that it can be reported as missing.
std::vector<std::string> expand_wildcards(const std::string& pattern);

}  // namespace knights_tour
