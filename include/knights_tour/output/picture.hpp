#pragma once

#include <ostream>

#include "knights_tour/output/notation.hpp"
#include "knights_tour/tour.hpp"

namespace knights_tour {

/// Past this, the path is too fine to see and viewers refuse the file.
constexpr int longest_picture_side = 500;

/// Prints a standalone SVG picture. It is in greys on white paper of its own, and its marks differ
/// in shape, so it reads in print and on a dark page.
void print_picture(std::ostream& out, const Tour& tour, const Notation& notation);

}  // namespace knights_tour
