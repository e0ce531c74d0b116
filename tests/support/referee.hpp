// Judges tours from first principles. It shares no code with the program.
#pragma once

#include <string>
#include <vector>

namespace referee {

using Grid = std::vector<std::vector<int>>;

struct Cell {
    int row = 0;
    int col = 0;
};

inline bool operator==(Cell a, Cell b) { return a.row == b.row && a.col == b.col; }

using Walk = std::vector<Cell>;

bool is_move(Cell from, Cell to);

Grid true_counts(int rows, int cols);

/// The grid in the program's output, without its labels. Throws if its count is missing or wrong.
Grid read_grid(const std::string& output);

/// Throws unless the numbers other than 0 run from 1, each once, a knight's move apart.
Walk walk_in(const Grid& grid);

/// The number of the first move that passes over a less accessible square, or 0.
int first_break(const Walk& walk, Grid counts);

struct TourCount {
    long all = 0;
    long closed = 0;
};

/// Tries every sequence of moves, rule or no rule, on a board of up to 32 squares.
TourCount count_tours(int rows, int cols, Cell start);

}  // namespace referee
