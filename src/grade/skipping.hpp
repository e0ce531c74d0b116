// What is skipped below the arguments. An argument itself is never skipped.
#pragma once

#include <string>

#include "settings.hpp"

namespace knights_tour {

/// Whether no student has handed this in: it is hidden, a device, or left by the system.
bool is_clutter(const std::string& path);

/// Whether the last name in the path matches one of the teacher's patterns.
bool is_excluded(const std::string& path, const Settings& settings);

}  // namespace knights_tour
