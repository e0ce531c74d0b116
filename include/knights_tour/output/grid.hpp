#pragma once

#include <ostream>

#include "knights_tour/board.hpp"
#include "knights_tour/output/notation.hpp"
#include "knights_tour/tour.hpp"

namespace knights_tour {

/// Prints numbers from 0 to the board's area, with labels above and on the left.
void print_grid(std::ostream& out, const NumberGrid& grid, const Notation& notation);

/// The same for `move_order(tour)`, in less time and memory.
void print_grid(std::ostream& out, const Tour& tour, const Notation& notation);

/// Prints an untouched board as a table file.
void print_table(std::ostream& out, const Board& board);

}  // namespace knights_tour
