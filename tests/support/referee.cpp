#include "support/referee.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <sstream>
#include <stdexcept>

namespace referee {
namespace {

std::size_t index(int number) { return static_cast<std::size_t>(number); }
int& at(Grid& grid, Cell cell) { return grid[index(cell.row)][index(cell.col)]; }

Walk reach(Cell from, int rows, int cols) {
    Walk cells;
    for (int row = std::max(from.row - 2, 0); row < std::min(from.row + 3, rows); ++row) {
        for (int col = std::max(from.col - 2, 0); col < std::min(from.col + 3, cols); ++col) {
            if (is_move(from, {row, col})) cells.push_back({row, col});
        }
    }
    return cells;
}

int count_visits(const Grid& grid) {
    int count = 0;
    for (const auto& row : grid) {
        for (const int number : row) count += number != 0 ? 1 : 0;
    }
    return count;
}

struct Exhaustion {
    std::vector<std::vector<std::size_t>> neighbours;
    std::size_t start = 0;
    TourCount count;

    // NOLINTNEXTLINE(misc-no-recursion): at most 32 deep
    void search(std::size_t here, std::uint64_t free) {
        for (const std::size_t next : neighbours[here]) {
            const std::uint64_t bit = std::uint64_t{1} << next;
            if ((free & bit) != 0) search(next, free ^ bit);
            if (free == 0 && next == start) ++count.closed;
        }
        if (free == 0) ++count.all;
    }
};

}  // namespace

bool is_move(Cell from, Cell to) {
    return std::abs((from.row - to.row) * (from.col - to.col)) == 2;
}

Grid true_counts(int rows, int cols) {
    Grid counts(index(rows), std::vector<int>(index(cols)));
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            at(counts, {row, col}) = static_cast<int>(reach({row, col}, rows, cols).size());
        }
    }
    return counts;
}

Grid read_grid(const std::string& output) {
    std::istringstream lines(output);
    std::string line;
    std::getline(lines, line);
    std::getline(lines, line);
    Grid grid;
    while (std::getline(lines, line) && !line.empty()) {
        std::istringstream words(line);
        std::string label;
        words >> label;
        grid.emplace_back(std::istream_iterator<int>(words), std::istream_iterator<int>());
        if (grid.back().size() != grid.front().size()) throw std::runtime_error("a ragged grid");
    }
    int claimed = 0;
    if (!(lines >> claimed) || claimed != count_visits(grid)) {
        throw std::runtime_error("the count is missing or wrong");
    }
    return grid;
}

Walk walk_in(const Grid& grid) {
    constexpr Cell nowhere{-1, -1};
    Walk walk(index(count_visits(grid)), nowhere);
    Cell cell;
    for (const auto& row : grid) {
        for (const int number : row) {
            if (number != 0) {
                Cell& place = walk.at(index(number - 1));
                if (!(place == nowhere)) throw std::runtime_error("a number appears twice");
                place = cell;
            }
            ++cell.col;
        }
        cell = {cell.row + 1, 0};
    }
    for (std::size_t step = 1; step < walk.size(); ++step) {
        if (!is_move(walk[step - 1], walk[step])) throw std::runtime_error("no knight's move");
    }
    return walk;
}

int first_break(const Walk& walk, Grid counts) {
    constexpr int visited = 1000;
    const auto rows = static_cast<int>(counts.size());
    const auto cols = static_cast<int>(counts[0].size());
    for (std::size_t step = 1; step < walk.size(); ++step) {
        at(counts, walk[step - 1]) = visited;
        int lowest = visited;
        for (const Cell cell : reach(walk[step - 1], rows, cols)) {
            lowest = std::min(lowest, --at(counts, cell));
        }
        if (at(counts, walk[step]) > lowest) return static_cast<int>(step) + 1;
    }
    return 0;
}

TourCount count_tours(int rows, int cols, Cell start) {
    const auto place = [cols](Cell cell) { return index(cell.row * cols + cell.col); };
    Exhaustion all{{}, place(start), {}};
    for (int square = 0; square < rows * cols; ++square) {
        auto& list = all.neighbours.emplace_back();
        for (const Cell cell : reach({square / cols, square % cols}, rows, cols)) {
            list.push_back(place(cell));
        }
    }
    const std::uint64_t whole_board = (std::uint64_t{1} << (rows * cols)) - 1;
    all.search(all.start, whole_board ^ (std::uint64_t{1} << all.start));
    return all.count;
}

}  // namespace referee
