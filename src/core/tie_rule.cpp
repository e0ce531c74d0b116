#include "knights_tour/core/tie_rule.hpp"

#include <algorithm>

namespace knights_tour {
namespace {

/// Squared, and in half squares, since the centre of an even board lies between squares.
long long distance_from_centre(Size size, Shift shift, Square square) {
    const long long down = 2 * (square.row - shift.rows) - (size.rows - 1);
    const long long across = 2 * (square.col - shift.cols) - (size.cols - 1);
    return down * down + across * across;
}

Accessibility lowest_onward(const Board& board, Square square) {
    Accessibility lowest{9};  // a square with no way onward comes last
    for (const Move move : all_moves) lowest = std::min(lowest, board.accessibility(square, move));
    return lowest;
}

}  // namespace

Moves TieRule::favourites(const Board& board, Square from, Moves tied) {
    switch (kind_) {
        case Ties::farthest:
            return tied.with_lowest([&](Move move) {
                return -distance_from_centre(board.size(), shift_, from + move);
            });
        case Ties::lookahead:
            return tied.with_lowest([&](Move move) { return lowest_onward(board, from + move); });
        case Ties::random: return tied.with_lowest([&](Move) { return random_.next(); });
        case Ties::first: break;
    }
    return tied;
}

}  // namespace knights_tour
