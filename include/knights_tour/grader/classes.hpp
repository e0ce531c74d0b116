#pragma once

#include <map>

#include "knights_tour/grader/reading.hpp"

namespace knights_tour {

/// A download has a site's names in it.
enum class ClassKind { plain, download };

/// The folders among the entries of a class that are classes themselves.
std::map<const FolderEntry*, ClassKind> classes_among(const FolderEntries& entries);

/// Whether the folder, or the one that it is wrapped around, has a site's names in it.
bool is_download(const FolderEntry& folder);

}  // namespace knights_tour
