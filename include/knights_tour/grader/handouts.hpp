// The third stage of grading decides whose run it is.
#pragma once

#include "knights_tour/grader/students.hpp"

namespace knights_tour {

/// Takes the handouts' runs from the students, and adds a notice for each handout.
Roster without_handouts(Roster roster);

}  // namespace knights_tour
