#include "knights_tour/tie_rule.hpp"

namespace knights_tour {
namespace {

long long squared_length(Square way) { return 1LL * way.row * way.row + 1LL * way.col * way.col; }

}  // namespace

Moves TieRule::favourites(const Board& board, Square from, Moves tied) {
    switch (kind_) {
        case Ties::farthest:
            return tied.with_lowest(
                [&](Move move) { return -squared_length(from_centre(board.size(), from + move)); });
        case Ties::lookahead:
            return tied.with_lowest([&](Move move) { return board.lowest_onward(from + move); });
        case Ties::random: return random_.draw(tied);
        case Ties::first: break;
    }
    return tied;
}

}  // namespace knights_tour
