// What is skipped below the arguments. An argument itself is never skipped.
#pragma once

#include <string>

#include "own_names.hpp"
#include "settings.hpp"

namespace knights_tour {

/// Whether no student has handed this in: it is hidden, a device, or left by the system.
bool is_clutter(const std::string& path);

/// Whether the last name in the path matches one of the teacher's patterns.
bool is_excluded(const std::string& path, const Settings& settings);

/// Whether a pattern without a star names a file as its student did. "run.txt" skips Canvas's
/// "a_1_20_run.txt" and "a_1_21_run-1.txt", but not "a_1_22_my_run.txt". A pattern with a star is
/// for whole entries only, so that "b*" drops student b and not everybody's "best.txt".
bool is_excluded(const OwnNames& names, const Settings& settings);

}  // namespace knights_tour
