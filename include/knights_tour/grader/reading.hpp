// The first stage of grading reads every file once, and keeps the verdicts in a tree of folders.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "knights_tour/grader/checked_file.hpp"
#include "knights_tour/grader/paths.hpp"
#include "knights_tour/grader/skipping.hpp"

namespace knights_tour {

/// An excluded entry is not read. It stays in the tree because its name may be a student's.
enum class EntryKind { file, folder, excluded };

/// A file, or a folder with all that is in it.
struct FolderEntry {
    EntryKind kind = EntryKind::file;
    CheckedFile file;    ///< A folder has only the two names.
    std::string path{};  ///< This is the path as the system has it, with nothing escaped.
    std::vector<FolderEntry> entries{};  ///< They are in order of name.
    int run_files = 0;                   ///< So many files in it have runs.
    int unread_works = 0;      ///< So many are documents, archives, pictures or only in the cloud.
    bool has_source = false;   ///< Source code lies in it, at any depth.
    bool has_clutter = false;  ///< It holds something that no student handed in.

    [[nodiscard]] const std::string& name() const { return file.own_name; }
    [[nodiscard]] bool is_folder() const { return kind == EntryKind::folder; }
    [[nodiscard]] bool has_run() const { return run_files > 0; }

    /// So many files in it may show that somebody handed something in.
    [[nodiscard]] int works() const { return run_files + unread_works; }

    /// What it is called, without a file's ending.
    [[nodiscard]] std::string_view title() const {
        return is_folder() ? name() : without_ending(name());
    }
};

using FolderEntries = std::vector<FolderEntry>;

/// Reads the arguments of --check. Only the file that we are writing to is skipped among them. A
/// link is followed only if it is an argument, because a student's link may lead anywhere.
FolderEntries read_arguments(const std::vector<std::string>& arguments, const Settings& settings,
                             Skipper& skipper);

}  // namespace knights_tour
