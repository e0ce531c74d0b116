// Finding files by their names, which are in UTF-8.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace knights_tour {

/// The paths that match a pattern with * and ?, in any letter case, in order of name. A pattern
/// that matches nothing is given back, so that it can be reported as missing.
std::vector<std::string> expand_wildcards(const std::string& pattern);

/// A file that was probably meant by the name of one that is missing: in another letter case, with
/// ".txt" left out or doubled, or in the folder "data".
std::optional<std::string> similar_file(const std::string& path);

}  // namespace knights_tour
