// The second stage of grading decides who is who.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "knights_tour/grader/reading.hpp"

namespace knights_tour {

/// A group is what a site named for one student, or what was joined by name. A link that stands
/// in a student's place is a kind of its own, as it is neither read nor joined.
enum class HandInKind { argument_file, file, folder, group, link };

struct PlacedRun {
    const CheckedFile* file;
    const CheckedRun* run;
};

/// The best of a student's runs that were taken for a handout's.
struct SetAside {
    Merit merit;
    std::string account;
};

/// A file or a folder that was joined to others by its name.
struct Part {
    std::string name;       ///< Its path, safe to print.
    std::size_t files = 0;  ///< So many of the student's files, in their order, came with it.
};

struct Student {
    /// The path of the first file or folder, or the part that the paths of a site's group share.
    /// Names are read from it, so nothing in it is escaped.
    std::string path;
    HandInKind kind = HandInKind::folder;
    bool has_skipped = false;
    std::vector<CheckedFile> files{};
    std::vector<Part> parts{};
    std::optional<SetAside> handout{};

    /// Adds one of several files. Most of those hold no run, and that is no error.
    void add(CheckedFile file);

    [[nodiscard]] std::string name() const { return printable(path); }
    /// What the file or folder is called, without a file's ending.
    [[nodiscard]] std::string title() const;
    [[nodiscard]] bool has_run() const;
    [[nodiscard]] std::vector<PlacedRun> runs() const;
};

/// The files and folders of one class, before any are joined.
using HandIns = std::vector<Student*>;

struct Roster {
    std::vector<Student> students;
    std::vector<std::string> notices;  ///< They say what was decided, and how to undo it.
    bool is_one_project = false;       ///< The only argument was taken for one student's folder.
};

/// Several arguments are read as the entries of a class are. A folder that is the only argument is
/// a class, unless it is one student's project.
Roster roster_of(FolderEntries arguments, Skipper& skipper);

}  // namespace knights_tour
