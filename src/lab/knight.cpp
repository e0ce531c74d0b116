#include "knight.hpp"

// How far out a square lies. It is left squared, since distances are only compared.
double distance_from_centre(Square square) {
    const double down = square.row - (board_size - 1) / 2.0;
    const double across = square.col - (board_size - 1) / 2.0;
    return down * down + across * across;
}

Knight::Knight(const Board& board, Square start) : board_(board) { visit(start); }

void Knight::walk() {
    while (!free_squares().empty()) visit(least_accessible_square());
}

bool Knight::has_closed_tour() const {
    for (const Square square : squares_in_reach(here_)) {
        if (move_order_[square.row][square.col] == 1) return squares_visited_ == square_count;
    }
    return false;
}

std::vector<Square> Knight::free_squares() const {
    std::vector<Square> squares;
    for (const Square square : squares_in_reach(here_)) {
        if (move_order_[square.row][square.col] == 0) squares.push_back(square);
    }
    return squares;
}

// Step 1 of the lab: the next square is a free one of lowest accessibility.
Square Knight::least_accessible_square() const {
    Square best = free_squares().front();
    for (const Square square : free_squares()) {
        if (is_better(square, best)) best = square;
    }
    return best;
}

// The lab allows any tied square. Taking the outermost gives a full tour from every start.
bool Knight::is_better(Square square, Square other) const {
    if (board_.accessibility(square) != board_.accessibility(other)) {
        return board_.accessibility(square) < board_.accessibility(other);
    }
    return distance_from_centre(square) > distance_from_centre(other);
}

void Knight::visit(Square square) {
    here_ = square;
    ++squares_visited_;
    move_order_[square.row][square.col] = squares_visited_;
    lower_accessibility_around(square);
}

// Step 3 of the lab: the squares in reach now have one way in fewer.
void Knight::lower_accessibility_around(Square square) {
    for (const Square neighbour : squares_in_reach(square)) board_.lower_accessibility(neighbour);
}
