// Names that a teacher prescribed, such as "lab_3_1001_run.txt", may have the form of a site's. To
// group those would give a whole class one row.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace knights_tour {

/// The parts of an entry's name, such as "name_4101_900012_run.txt".
struct SiteName {
    std::string student;   ///< This is "name_4101".
    std::string rest;      ///< This is "_900012_run.txt".
    std::string own_name;  ///< This is "run.txt". It is empty if the site made the entry.
};

/// The entries that each student would have.
using Groups = std::map<std::string, std::vector<SiteName>>;

/// Whether the groups differ in their names and in their numbers, as Canvas's students do, and do
/// not repeat a file's name. Each must hold for more than half, since two students may share a
/// name.
bool are_canvas_students(const Groups& groups);

/// This tests only names and numbers. Brightspace keeps each attempt, so files' names repeat.
bool are_brightspace_students(const Groups& groups);

/// Whether most groups have a receipt, and all have one word where "attempt" would stand. In
/// "period1_ann_2026-10-01-10-11-12.txt" that word is the student.
bool are_blackboard_students(const Groups& groups);

}  // namespace knights_tour
