// The first stage of grading reads every file once, and keeps the verdicts in a tree of folders.
#pragma once

#include <string>
#include <vector>

#include "knights_tour/grader/checked_file.hpp"

namespace knights_tour {

/// An excluded entry is not read. It stays in the tree because its name may be a student's.
enum class EntryKind { file, folder, excluded };

/// A file, or a folder with all that is in it.
struct FolderEntry {
    EntryKind kind = EntryKind::file;
    CheckedFile file;                    ///< A folder has only the two names.
    std::vector<FolderEntry> entries{};  ///< They are in order of name.
    bool has_run = false;                ///< A run lies in it, at any depth.
    bool has_clutter = false;            ///< It holds something that no student handed in.

    [[nodiscard]] const std::string& name() const { return file.own_name; }
};

using FolderEntries = std::vector<FolderEntry>;

/// Reads the arguments of --check. An argument itself is never skipped.
FolderEntries read_arguments(const std::vector<std::string>& arguments, const Settings& settings);

/// Whether the name matches one of the teacher's patterns.
bool is_excluded(const std::string& name, const Settings& settings);

}  // namespace knights_tour
