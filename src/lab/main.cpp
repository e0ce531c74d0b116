// The knight's tour by the accessibility rule:  knights_tour access.txt 0 0 > run.txt
// Exits with 0 after a full tour, 1 after a dead end, and 2 after an error.

#include <iomanip>
#include <iostream>
#include <stdexcept>
#include <string>

#include "knight.hpp"

const char* const usage = "usage: knights_tour FILE ROW COL, with ROW and COL from 0 to 7";
const char* const warning = "warning: the table has a wrong count, and is followed as written: ";

// The row or column that a word of the command line names, such as 7 for "7".
int read_number(const std::string& word) {
    if (word.empty()) throw std::runtime_error(usage);
    int number = 0;
    for (const char digit : word) {
        number = number * 10 + (digit - '0');
        if (digit < '0' || digit > '9' || number >= board_size) throw std::runtime_error(usage);
    }
    return number;
}

// Prints the numbers with the columns labelled above and the rows on the left.
void print_grid(const Grid& grid) {
    std::cout << ' ';
    for (int col = 0; col < board_size; ++col) std::cout << std::setw(4) << col;
    std::cout << "\n\n";
    for (int row = 0; row < board_size; ++row) {
        std::cout << row;
        for (const int number : grid[row]) std::cout << std::setw(4) << number;
        std::cout << '\n';
    }
}

// Step 5 of the lab: the run output to hand in.
void print_run(const Knight& knight) {
    print_grid(knight.move_order());
    std::cout << '\n' << knight.squares_visited() << " squares were visited\n";
    if (knight.has_closed_tour()) std::cout << "The tour is closed\n";
    if (!std::cout.flush()) throw std::runtime_error("cannot write the output");
}

// Loads and tests the table, walks from the start square, and prints the run.
int main(int argc, char** argv) {
    try {
        if (argc != 4) throw std::runtime_error(usage);
        const Square start = {read_number(argv[2]), read_number(argv[3])};
        Board board;
        board.load(argv[1]);
        if (!board.has_true_counts()) std::cerr << warning << board.first_wrong_count() << '\n';
        Knight knight(board, start);
        knight.walk();
        print_run(knight);
        return knight.squares_visited() == square_count ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
