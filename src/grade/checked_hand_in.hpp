// A hand-in is a file, a folder with every file below it, or a group of those that a course site
// named for one student. A group is read as a folder is.
#pragma once

#include <string>
#include <vector>

#include "checked_file.hpp"
#include "students.hpp"

namespace knights_tour {

struct CheckedHandIn {
    std::string name;  ///< Safe to print.
    /// Of a folder, only those that hold a run or may; if none holds one, the folder comes first.
    std::vector<CheckedFile> files;
};

/// Does not throw: no hand-in's failure may stop the others.
CheckedHandIn check_hand_in(const Student& student, const Settings& settings);

}  // namespace knights_tour
