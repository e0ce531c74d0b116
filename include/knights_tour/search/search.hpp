#pragma once

#include <optional>

#include "knights_tour/core/knight.hpp"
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

}  // namespace knights_tour
