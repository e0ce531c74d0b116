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

// The squares of the board that are a knight's move away.
std::vector<Square> squares_in_reach(Square from);

// The value of a word such as "7", or -1 if it is not a whole number from 0 to `highest`.
int read_number(const std::string& word, int highest);

// The accessibility grid: for each square, the number of squares that it can be reached from.
class Board {
public:
    void load(const std::string& file_name);
    int accessibility(Square square) const { return accessibility_[square.row][square.col]; }
    void lower_accessibility(Square square) { --accessibility_[square.row][square.col]; }

private:
    void load_row(int row, const std::string& line, const std::string& place);

    Grid accessibility_ = {};
};
