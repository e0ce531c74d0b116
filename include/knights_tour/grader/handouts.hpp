// The third stage of grading decides whose run it is.
#pragma once

#include "knights_tour/grader/students.hpp"

namespace knights_tour {

/// What becomes of a handout's run in a file that is itself an argument.
enum class InArguments { judged, set_aside };

/// Takes the handouts' runs from the students, and adds a notice for each handout.
Roster without_handouts(Roster roster, InArguments in_arguments);

}  // namespace knights_tour
