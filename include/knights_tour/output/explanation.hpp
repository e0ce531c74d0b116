#pragma once

#include <ostream>

#include "knights_tour/core/knight.hpp"
#include "knights_tour/output/notation.hpp"

namespace knights_tour {

/// Replays `tour` on the untouched `board`, and prints one line a move. A tie that went another way
/// than `ties` would take is put down to the search.
void print_explanation(std::ostream& out, const Board& board, const Tour& tour, const TieRule& ties,
                       const Notation& notation);

}  // namespace knights_tour
