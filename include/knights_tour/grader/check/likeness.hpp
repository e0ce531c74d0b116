// Whether one walk is another, turned or mirrored.
#pragma once

#include <string>

#include "knights_tour/tour.hpp"

namespace knights_tour {

/// The moves, a character each, turned or mirrored so that the first is always the same one.
std::string shape_of(const Tour& tour);

/// Equal for two walks just if turning or mirroring the board makes one the other.
std::string likeness_of(const Tour& tour);

}  // namespace knights_tour
