#pragma once

#include "knights_tour/core/knight.hpp"
#include "knights_tour/search/existence.hpp"

namespace knights_tour {

/// A tie rule drawn at random from those that suit a board of this size.
TieRule other_ties(Size size, Random& random);

/// Tries other ties, always within the rule, until `knight` meets the goal or a budget of steps
/// runs out. `board` is the untouched board that the knight has walked on.
void walk_again(Knight& knight, const Board& board, Goal goal, Random& random);

}  // namespace knights_tour
