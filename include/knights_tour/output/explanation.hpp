#pragma once

#include <ostream>

#include "knights_tour/output/notation.hpp"
#include "knights_tour/tie_rule.hpp"
#include "knights_tour/tour.hpp"

namespace knights_tour {

/// Replays `tour` on the untouched `board`, and prints one line a move. A tie that went another way
/// than `ties` would take is put down to the search.
void print_explanation(std::ostream& out, const Board& board, const Tour& tour, const TieRule& ties,
                       const Notation& notation);

/// The same for somebody else's walk, whose start has `first_number`, by a knight's true counts.
/// Its ties are put down to a rule only if that rule explains them all.
void print_explanation(std::ostream& out, const Tour& tour, int first_number,
                       const Notation& notation);

}  // namespace knights_tour
