// The students of a class, and what is whose. The second stage of grading decides who is who, and
// the third sets handouts aside.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "knights_tour/grader/reading.hpp"

namespace knights_tour {

/// A group of entries that a site named for one student is read as a folder is.
enum class HandInKind { argument_file, file, folder };

struct Student {
    /// The path of the one file or folder, or else the part that the paths of the group share.
    std::string name;
    HandInKind kind = HandInKind::folder;
    std::vector<CheckedFile> files{};
    bool has_skipped = false;
    std::string handout{};  ///< This tells of the best run that was set aside, if one was.

    [[nodiscard]] bool has_run() const;
};

struct Roster {
    std::vector<Student> students;
    std::vector<std::string> notices;  ///< They say what was decided, and how to undo it.
};

/// A folder that is the only argument is a class. Of several arguments each is one hand-in, unless
/// it is a folder with a site's names in it.
Roster roster_of(FolderEntries arguments, const Settings& settings);

}  // namespace knights_tour
