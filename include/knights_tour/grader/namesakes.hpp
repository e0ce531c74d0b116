// Loose files of one name are one student's.
#pragma once

#include <string>
#include <vector>

#include "knights_tour/grader/students.hpp"

namespace knights_tour {

/// Makes one student of the hand-ins that have one name.
Roster with_namesakes_joined(Roster roster);

/// Lists the joins in which several parts have runs, as those may be two students' work, and counts
/// the others.
std::vector<std::string> notices_of_joins(const std::vector<Student>& students);

/// Gives "; joined: ann.java, ann.txt", or nothing if the student is of one piece.
std::string joined_parts_of(const Student& student);

}  // namespace knights_tour
