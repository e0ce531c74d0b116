#pragma once

#include <ostream>

#include "knights_tour/output/notation.hpp"
#include "knights_tour/tour.hpp"

namespace knights_tour {

/// Prints the squares in the order visited, one a line.
void print_moves(std::ostream& out, const Tour& tour, const Notation& notation);

}  // namespace knights_tour
