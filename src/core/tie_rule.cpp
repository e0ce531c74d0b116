#include "knights_tour/core/tie_rule.hpp"

#include <algorithm>

namespace knights_tour {
namespace {

long long squared_length(Square way) { return 1LL * way.row * way.row + 1LL * way.col * way.col; }

Accessibility lowest_onward(const Board& board, Square square) {
    Accessibility lowest{9};  // a square with no way onward comes last
    for (const Move move : all_moves) {
        if (board.is_free(square, move))
            lowest = std::min(lowest, board.accessibility(square, move));
    }
    return lowest;
}

}  // namespace

Moves TieRule::favourites(const Board& board, Square from, Moves tied) {
    switch (kind_) {
        case Ties::farthest:
            return tied.with_lowest(
                [&](Move move) { return -squared_length(from_centre(board.size(), from + move)); });
        case Ties::lookahead:
            return tied.with_lowest([&](Move move) { return lowest_onward(board, from + move); });
        case Ties::random: return Moves::only(random_.pick(tied));
        case Ties::first: break;
    }
    return tied;
}

}  // namespace knights_tour
