// The program's tours in the referee's terms.
#pragma once

#include <ostream>
#include <string>

#include "knights_tour/search/search.hpp"
#include "support/referee.hpp"

namespace knights_tour {

constexpr Size lab{8, 8};

template <typename Action>
void for_each_size_up_to(int side, Action action) {
    for_each_square({side, side}, [&](Square last) { action(Size{last.row + 1, last.col + 1}); });
}

referee::Grid grid_of(const Tour& tour);
referee::Grid counts_of(const Board& board);

/// On the lab's board, with each tie going to the first move.
referee::Walk rule_walk_from(Square start);

/// What the referee finds wrong with a result that should meet `goal`, or "" if nothing is.
std::string fault_in(const Result& result, Square start, Goal goal);

Size random_size(Random& random, int shortest, int longest);
Square random_square(Random& random, Size size);

std::ostream& operator<<(std::ostream& out, Square square);
std::ostream& operator<<(std::ostream& out, Size size);

}  // namespace knights_tour
