#pragma once

#include <optional>
#include <ostream>

#include "knights_tour/core/knight.hpp"
#include "knights_tour/output/notation.hpp"

namespace knights_tour {

/// Replays `tour` on the untouched `board`, and prints one line a move. `ties` is the rule that
/// broke its ties, or nothing if the tour was repaired.
void print_explanation(std::ostream& out, const Board& board, const Tour& tour,
                       const std::optional<TieRule>& ties, const Notation& notation);

}  // namespace knights_tour
