#pragma once

#include <array>
#include <string>
#include <vector>

const int board_size = 8;
const int square_count = board_size * board_size;

// Rows and columns count from 0, from the top left.
struct Square {
    int row;
    int col;
};

using Grid = std::array<std::array<int, board_size>, board_size>;  // a number for each square

std::vector<Square> squares_in_reach(Square from);

// The accessibility grid: for each square, the number of squares that it can be reached from.
class Board {
public:
    void load(const std::string& file_name);  // reads the table from its file
    bool has_true_counts() const;             // tests the table just loaded
    std::string first_wrong_count() const;    // says where that test fails
    // The square's count as it is now.
    int accessibility(Square square) const { return accessibility_[square.row][square.col]; }
    // Takes one way in from the square's count.
    void lower_accessibility(Square square) { --accessibility_[square.row][square.col]; }

private:
    Grid accessibility_ = {};
};
