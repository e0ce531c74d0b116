#include "knights_tour/knight.hpp"

#include <algorithm>

namespace knights_tour {
namespace {

/// Along a strip the knight turns at nearly every move, and the tuned walk is the slower.
bool is_strip(Size size) {
    const auto [width, length] = std::minmax(size.rows, size.cols);
    return width < 32 && length > 10 * width;
}

}  // namespace

Knight::Knight(Board board, Square start, TieRule ties)
    : board_(std::move(board)), tour_(board_.size(), start), ties_(ties) {
    visit(start);
}

const Tour& Knight::walk() {
    if (ties_.kind() == Ties::farthest && !is_strip(board_.size())) {
        walk_tuned();
    } else {
        while (step()) {
        }
    }
    return tour_;
}

bool Knight::step() {
    const Moves lowest = least_accessible_moves();
    if (lowest.empty()) return false;
    make(break_tie(lowest));
    return true;
}

// The same as free_moves().with_lowest(accessibility), but in one pass, which is faster.
Moves Knight::least_accessible_moves() const {
    Moves moves;
    Accessibility lowest = highest_accessibility;
    for (const Move move : all_moves) {
        if (!board_.is_free(square(), move)) continue;
        const Accessibility value = accessibility_after(move);
        if (value < lowest) {
            moves = {};
            lowest = value;
        }
        if (value == lowest) moves.add(move);
    }
    return moves;
}

Move Knight::break_tie(Moves tied) {
    if (!tied.has_several()) return tied.first();
    return ties_.favourites(board_, square(), tied).first();
}

void Knight::make(Move move) {
    tour_.append(move);
    visit(square());
}

void Knight::take_back() {
    for (const Move move : all_moves) board_.raise_accessibility(square(), move);
    board_.mark_free(square());
    tour_.remove_last();
}

void Knight::start_again(Square start) {
    tour_ = Tour(board_.size(), start);
    visit(start);
}

void Knight::visit(Square square) {
    board_.mark_visited(square);
    lower_accessibility_around(square);
}

void Knight::lower_accessibility_around(Square square) {
    for (const Move move : all_moves) board_.lower_accessibility(square, move);
}

}  // namespace knights_tour
