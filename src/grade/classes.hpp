// Unzipping puts a folder or two around a class, and a teacher may keep a folder for each period.
// This tells such folders from students' folders.
#pragma once

#include <set>

#include "reading.hpp"

namespace knights_tour {

/// The folders among the entries of a class that are classes themselves.
std::set<const FolderEntry*> classes_among(const FolderEntries& entries);

/// Whether the folder, or the one that it is wrapped around, has a site's names in it.
bool is_download(const FolderEntry& folder);

}  // namespace knights_tour
