#pragma once

#include "board.hpp"

// A knight that always moves to the free square of lowest accessibility.
class Knight {
public:
    Knight(const Board& board, Square start);      // visits the start square
    void walk();                                   // moves on until no free square is in reach
    bool has_closed_tour() const;                  // all visited, and a move from the start?
    const Board& board() const { return board_; }  // the counts as they are now
    const Grid& move_order() const { return move_order_; }    // the grid to print
    int squares_visited() const { return squares_visited_; }  // how many so far, with the start

private:
    std::vector<Square> free_squares() const;           // the squares in reach not yet visited
    Square least_accessible_square() const;             // chooses the next square
    bool is_better(Square square, Square other) const;  // compares two squares for that choice
    void visit(Square square);                          // moves there, and numbers the square
    void lower_accessibility_around(Square square);     // brings the counts up to date

    Board board_;
    Square here_ = {};
    Grid move_order_ = {};  // 1 for the start, 2 for the next square, and 0 for a free square
    int squares_visited_ = 0;
};
