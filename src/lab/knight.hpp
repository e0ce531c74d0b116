#pragma once

#include "board.hpp"

// A knight that always moves to the free square of lowest accessibility.
class Knight {
public:
    Knight(const Board& board, Square start);
    void walk();
    bool has_closed_tour() const;
    const Board& board() const { return board_; }
    const Grid& move_order() const { return move_order_; }
    int squares_visited() const { return squares_visited_; }

private:
    std::vector<Square> free_squares() const;
    Square least_accessible_square() const;
    bool is_better(Square square, Square other) const;
    void visit(Square square);
    void lower_accessibility_around(Square square);

    Board board_;
    Square here_ = {};
    Grid move_order_ = {};  // 1 for the start, 2 for the next square, and 0 for a free square
    int squares_visited_ = 0;
};
