// Which folders hold students, and which are one student's.
#pragma once

#include <set>

#include "knights_tour/grader/reading.hpp"

namespace knights_tour {

/// The folders among the entries of a class that hold students themselves.
std::set<const FolderEntry*> classes_among(const FolderEntries& entries);

/// Whether the folder, given as the only argument, is one student's project and no class.
bool is_one_hand_in(const FolderEntry& folder);

}  // namespace knights_tour
