#include "knights_tour/search/walk_again.hpp"

#include <algorithm>
#include <utility>

namespace knights_tour {
namespace {

constexpr int large_area = 10'000;
constexpr int retraces_allowed = 200;

/// The chance that another walk succeeds falls as boards grow, and for a closed tour it vanishes.
int walks_allowed(Size size, Goal goal) {
    const int fewest = goal == Goal::closed_tour ? 1 : 8;
    return std::clamp((1 << 26) / size.area() / size.area(), fewest, 5000);
}

/// Goes back to before the dead end was shut in, and then `extra` moves more.
void back_out(Knight& knight, const Board& board, int extra) {
    const Square dead_end = knight.square();
    const Accessibility roomy = std::min(Accessibility{3}, board.accessibility(dead_end));
    const Board& now = knight.board();
    while (knight.tour().length() > 1 &&
           (!now.is_free(dead_end) || now.accessibility(dead_end) < roomy || extra-- > 0)) {
        knight.take_back();
    }
}

/// Most of a long walk is sound. This walks again only from where it went wrong, with random ties
/// for the first few moves.
void retrace(Knight& knight, const Board& board, Random& random) {
    int steps_left = 2 * board.size().area();
    for (int tries = 0; tries < retraces_allowed && steps_left > 0; ++tries) {
        if (knight.tour().is_full()) return;
        const int extra = random.below(32);
        back_out(knight, board, extra);
        const int kept = knight.tour().length();
        for (int moves = 0; moves < extra + 16 && !knight.free_moves().empty(); ++moves) {
            knight.make(random.pick(knight.least_accessible_moves()));
        }
        steps_left -= knight.walk().length() - kept;
    }
}

}  // namespace

TieRule other_ties(Size size, Random& random) {
    // Random ties vary the most, but the larger the board, the more seldom they get round it.
    if (size.area() <= 400 + random.below(large_area)) {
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
