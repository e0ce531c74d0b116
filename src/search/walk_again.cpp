#include <algorithm>
#include <utility>

#include "knights_tour/search/search.hpp"

namespace knights_tour {
namespace {

// These figures decide which tour a command prints, so they cannot change.

/// Up to this area another whole walk is cheap, and above it only the end is walked again.
constexpr int large_area = 10'000;

/// Up to 20x20, random ties get round the board often enough to be the only ones tried.
constexpr int small_area = 400;

/// The chance that another walk succeeds falls as boards grow, and for a closed tour it vanishes.
/// So the walks allowed are this, divided by the area twice: 419 on 20x20, and 1 from about 80x80.
constexpr int walk_budget = 1 << 26;
constexpr int most_walks = 5000;  // enough to close a tour from every start of 8x8
constexpr int fewest_open_walks =
    8;  // another centre is still likely to help on the largest boards

/// A retrace goes back a random number of moves more than it must, so that the tries differ, and
/// keeps its random ties until it is past the place where the walk went wrong.
constexpr int retraces_allowed = 200;
constexpr int most_extra_moves_back = 32;
constexpr int random_moves_past_fault = 16;

int walks_allowed(Size size, Goal goal) {
    const int fewest = goal == Goal::closed_tour ? 1 : fewest_open_walks;
    return std::clamp(walk_budget / size.area() / size.area(), fewest, most_walks);
}

/// Goes back to before the dead end was shut in, and then `extra` moves more.
void back_out(Knight& knight, const Board& board, int extra) {
    const Square dead_end = knight.square();
    constexpr Accessibility not_shut_in{3};  // a way in, a way out, and a choice
    const Accessibility roomy = std::min(not_shut_in, board.accessibility(dead_end));
    const Board& now = knight.board();
    while (knight.tour().length() > 1 &&
           (!now.is_free(dead_end) || now.accessibility(dead_end) < roomy || extra-- > 0)) {
        knight.take_back();
    }
}

/// Most of a long walk is sound. This walks again only from where it went wrong, with random ties
/// for the first few moves.
void retrace(Knight& knight, const Board& board, Random& random) {
    int steps_left = 2 * board.size().area();  // past the work of two walks, a new one is better
    for (int tries = 0; tries < retraces_allowed && steps_left > 0; ++tries) {
        if (knight.tour().is_full()) return;
        const int extra = random.below(most_extra_moves_back);
        back_out(knight, board, extra);
        const int kept = knight.tour().length();
        for (int moves = 0; moves < extra + random_moves_past_fault && !knight.free_moves().empty();
             ++moves) {
            knight.make(random.pick(knight.least_accessible_moves()));
        }
        steps_left -= knight.walk().length() - kept;
    }
}

}  // namespace

TieRule other_ties(Size size, Random& random) {
    // Random ties vary the most, but the larger the board, the more seldom they get round it.
    if (size.area() <= small_area + random.below(large_area)) {
        return TieRule(Ties::random, Seed{random.next()});
    }
    const auto within = [&random](int side) {
        const int reach = 2 + side / 4;
        return random.below(2 * reach + 1) - reach;
    };
    return TieRule(Shift{within(size.rows), within(size.cols)});
}

void walk_again(Knight& knight, const Board& board, Goal goal, Random& random) {
    if (goal == Goal::any_tour && board.size().area() > large_area) retrace(knight, board, random);

    const int allowed = walks_allowed(board.size(), goal);
    for (int walks = 1; walks < allowed && !meets(knight.tour(), goal); ++walks) {
        Knight next(board, knight.tour().start(), other_ties(board.size(), random));
        const Tour& tour = next.walk();
        if (tour.length() > knight.tour().length() || meets(tour, goal)) knight = std::move(next);
    }
}

}  // namespace knights_tour
