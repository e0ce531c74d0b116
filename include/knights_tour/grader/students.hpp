// The second stage of grading decides who is who.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "knights_tour/grader/reading.hpp"

namespace knights_tour {

/// A group is what a site named for one student, or what was joined by name.
enum class HandInKind { argument_file, file, folder, group };

struct PlacedRun {
    const CheckedFile* file;
    const CheckedRun* run;
};

/// The best of a student's runs that were taken for a handout's.
struct SetAside {
    Merit merit;
    std::string account;
};

struct Student {
    /// The path of the first file or folder, or the part that the paths of a site's group share.
    std::string name;
    HandInKind kind = HandInKind::folder;
    bool has_skipped = false;
    std::vector<CheckedFile> files{};
    std::vector<std::string> parts{};  ///< The paths that were joined by name, if any were.
    std::optional<SetAside> handout{};

    /// Adds one of several files. Most of those hold no run, and that is no error.
    void add(CheckedFile file);

    [[nodiscard]] bool has_run() const;
    [[nodiscard]] std::vector<PlacedRun> runs() const;
};

struct Roster {
    std::vector<Student> students;
    std::vector<std::string> notices;  ///< They say what was decided, and how to undo it.
};

/// Several arguments are read as the entries of a class are. A folder that is the only argument is
/// a class, unless it is one student's project.
Roster roster_of(FolderEntries arguments, const Settings& settings);

}  // namespace knights_tour
