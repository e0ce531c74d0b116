// Who is who: which files and folders are the hand-in of which student.
#pragma once

#include <string>
#include <vector>

#include "settings.hpp"

namespace knights_tour {

/// A file or folder that a course site named for a student.
struct SiteEntry {
    std::string path;
    /// The path ends in what the student called the file. That is empty if the site made the file.
    std::size_t own_name_length = 0;
};

struct Student {
    /// The path of the one file or folder, or else the part that the paths of the group share.
    std::string name;
    std::vector<SiteEntry> group{};  ///< Empty unless a site's names were grouped.
};

struct Roster {
    std::vector<Student> students;
    std::string warning{};  ///< Why these may not be the students that were meant, if so.
};

/// A folder that is the only argument is a class. Each thing in it is a student's, unless a course
/// site named several for one student. Of several arguments, each is a student's.
Roster roster_of(const std::vector<std::string>& arguments, const Settings& settings);

}  // namespace knights_tour
