// Takes over from a dead end: first by walking again with other ties, and then by a repair.
#pragma once

#include <optional>

#include "knights_tour/knight.hpp"
#include "knights_tour/search/existence.hpp"

namespace knights_tour {

struct Request {
    Goal goal = Goal::any_tour;
    std::optional<Ties> ties;  ///< Make exactly one walk, with this tie rule.
    std::optional<Seed> seed;
};

struct Result {
    Tour tour;
    TieRule ties;  ///< Broke the ties, except where the search chose for itself.
    bool leaves_rule = false;
};

/// Why there is no point in searching. One plain walk can always be made.
std::optional<Obstacle> find_obstacle(Size size, Square start, const Request& request);

TieRule first_ties(Size size, const Request& request);

/// Takes over from a knight that has walked on `board`. If its tour falls short, walks again with
/// other ties, and only then repairs; a board without the true counts is never repaired. If every
/// budget runs out, the result is a walk that does not meet the goal.
Result search_on(const Board& board, Knight knight, const Request& request);

/// The first walk and the search in one.
Result find_tour(const Board& board, Square start, const Request& request);

/// What the same request gives from every start.
struct Survey {
    NumberGrid lengths;  ///< 0 where no tour exists.
    int full = 0;
    int closed = 0;
};

Survey survey_starts(const Board& board, const Request& request);

/// A tie rule drawn at random from those that suit a board of this size.
TieRule other_ties(Size size, Random& random);

/// Tries other ties, always within the rule, until `knight` meets the goal or a budget of steps
/// runs out. `board` is the untouched board that the knight has walked on.
void walk_again(Knight& knight, const Board& board, Goal goal, Random& random);

/// Euler's method. Completes the tour of a knight that has no move left, and closes it if that is
/// the goal. Gives nothing if its budget runs out.
std::optional<Tour> repair(Knight knight, Goal goal, Random& random);

}  // namespace knights_tour
