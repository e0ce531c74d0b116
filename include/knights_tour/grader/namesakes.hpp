// Loose files of one name are one student's.
#pragma once

#include "knights_tour/grader/students.hpp"

namespace knights_tour {

/// Makes one student of the hand-ins that have one name, and adds a notice that lists them.
Roster with_namesakes_joined(Roster roster);

/// Gives "; joined: ann.java, ann.txt", or nothing if the student is of one piece.
std::string joined_parts_of(const Student& student);

}  // namespace knights_tour
