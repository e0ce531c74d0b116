// The first stage of grading reads every file once, and keeps the verdicts in a tree of folders.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "knights_tour/grader/checked_file.hpp"
#include "knights_tour/grader/paths.hpp"

namespace knights_tour {

/// An excluded entry is not read. It stays in the tree because its name may be a student's. A link
/// to a folder is read only once it is known to stand where a student stands.
enum class EntryKind { file, folder, excluded, link };

/// A file, or a folder with all that is in it.
struct FolderEntry {
    EntryKind kind = EntryKind::file;
    CheckedFile file;    ///< A folder has only the two names.
    std::string path{};  ///< A folder or a link keeps its path as the system has it.
    std::vector<FolderEntry> entries{};  ///< They are in order of name.
    int run_files = 0;                   ///< So many files in it have runs. A link counts as one.
    bool has_source = false;             ///< Source code lies in it, at any depth.
    bool has_clutter = false;            ///< It holds something that no student handed in.

    [[nodiscard]] const std::string& name() const { return file.own_name; }
    [[nodiscard]] bool has_run() const { return run_files > 0; }

    /// What it is called, without a file's ending.
    [[nodiscard]] std::string_view title() const {
        return path.empty() ? without_ending(name()) : name();
    }
};

using FolderEntries = std::vector<FolderEntry>;

/// Reads the arguments of --check. Only the file that we are writing to is skipped among them.
FolderEntries read_arguments(std::vector<std::string> arguments, const Settings& settings);

/// Reads a file or a folder, also through a link.
FolderEntry read_entry(const std::string& path, const Settings& settings);

/// Whether the name matches one of the teacher's patterns.
bool is_excluded(const std::string& name, const Settings& settings);

}  // namespace knights_tour
