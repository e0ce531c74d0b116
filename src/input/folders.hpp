// The files that a folder holds. Paths are in UTF-8.
#pragma once

#include <string>
#include <vector>

namespace knights_tour {

/// A link to a folder is one too.
bool is_folder(const std::string& path);

/// Whether the last name in the path begins with a dot.
bool is_hidden(const std::string& path);

/// The paths of the files and folders in a folder, in no order and without the hidden ones. Throws
/// InputError if it cannot be listed.
std::vector<std::string> paths_in(const std::string& folder);

/// The order of `expand_wildcards`: by name, whatever the letter case.
bool comes_before(const std::string& one, const std::string& other);

}  // namespace knights_tour
