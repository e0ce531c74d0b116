// What goes to standard error.
#pragma once

#include <string>

#include "knights_tour/board.hpp"
#include "knights_tour/output/notation.hpp"
#include "knights_tour/search/existence.hpp"

namespace knights_tour {

void tell(const std::string& message);

/// Why no tour exists from `start`, and a start that works if there is one.
std::string no_tour_message(Obstacle obstacle, Size size, Square start, Goal goal,
                            const Notation& notation);

/// Names the first few squares where `board` differs from a knight's true counts.
std::string wrong_counts_message(const Board& board, const Notation& notation);

}  // namespace knights_tour
