#pragma once

#include <optional>

#include "knights_tour/core/knight.hpp"
#include "knights_tour/search/existence.hpp"

namespace knights_tour {

/// Euler's method. Completes the tour of a knight that has no move left, and closes it if that is
/// the goal. Gives nothing if its budget runs out.
std::optional<Tour> repair(Knight knight, Goal goal, Random& random);

}  // namespace knights_tour
