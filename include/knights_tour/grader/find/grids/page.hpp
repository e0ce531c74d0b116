// The rows of numbers in a hand-in. Their words are parsed here, once, for all the steps of the
// grids.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "knights_tour/grader/find/find.hpp"
#include "knights_tour/input/rows.hpp"

namespace knights_tour {

struct Word {
    std::string_view text;
    std::optional<int> number;

    /// Its number if that could be a move's, and else 0.
    [[nodiscard]] int move() const { return number > 0 ? *number : 0; }
};

struct NumberRow {
    std::size_t index = 0;  ///< Among all rows, prose included.
    const Word* words = nullptr;
    int width = 0;

    [[nodiscard]] const Word* begin() const { return words; }
    [[nodiscard]] const Word* end() const { return words + width; }
};

using NumberRows = std::vector<NumberRow>;

/// The rows from `begin` up to, but not including, `end`.
struct Block {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] int height() const { return static_cast<int>(end - begin); }
};

/// A copy would point into the words of the original.
struct Page {
    explicit Page(Rows all);
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;

    Rows rows;
    std::vector<Word> words;
    NumberRows number_rows;
};

/// Rows as `split_rows` gives them, mended where marks or words on a row's line misled it.
Rows rows_of_hand_in(std::string_view text);

/// Groups the page's rows of numbers.
std::vector<Block> join_rows(const Page& page);

/// Whether most of the numbers, given row by row, have their successor a knight's move away.
bool has_knights_moves(Size size, const std::vector<int>& numbers);

/// The walk that an array's numbers are the squares of, if they are, counted row by row from 0
/// or 1. It is on a board of the array's size, or else on `board`.
std::optional<Run> walk_of_indices(const std::vector<int>& numbers, Size array, Size board);

/// Gives the finding its run's numbers, its lone marks and any misprint. The rows are its board.
void read_cells(const NumberRows& rows, const Page& page, Finding& finding);

}  // namespace knights_tour
