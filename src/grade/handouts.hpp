// The third stage of grading sets handouts aside. A sample run that comes back with every hand-in
// would give each student a good row.
#pragma once

#include "students.hpp"

namespace knights_tour {

/// Takes the handouts' runs from the students, and adds a notice for each handout.
Roster without_handouts(Roster roster);

}  // namespace knights_tour
