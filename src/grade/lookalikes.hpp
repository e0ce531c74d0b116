// Names that a teacher prescribed, such as "lab_3_1001_run.txt", may have the form of a site's. To
// group those would give a whole class one row.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace knights_tour {

/// The own names of the files in each group: "name_4101" has "run.txt" and "Tour.java".
using Groups = std::map<std::string, std::vector<std::string>>;

/// Whether the groups differ in their names and in their numbers, as Canvas's students do, and do
/// not repeat a file's name. Each must hold for more than half, since two students may share a
/// name.
bool are_canvas_students(const Groups& groups);

/// This tests only names and numbers. Brightspace keeps each attempt, so files' names repeat.
bool are_brightspace_students(const Groups& groups);

}  // namespace knights_tour
