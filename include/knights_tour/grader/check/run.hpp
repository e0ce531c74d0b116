// A run and its parts, as the finder hands them to the checker.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "knights_tour/input/error.hpp"
#include "knights_tour/output/notation.hpp"
#include "knights_tour/square.hpp"

namespace knights_tour {

enum class Unit { squares, moves };

/// A count such as "64 squares were visited" or "Moves made: 41".
struct Claim {
    int count = 0;
    Unit unit = Unit::squares;

    /// Some programs count the start as a move, and some do not.
    [[nodiscard]] bool fits(int squares) const {
        return count == squares || (unit == Unit::moves && count == squares - 1);
    }
};

enum class Form { grid, list };

/// What a mark such as "-1", "--" or "x" is read as. A 0 stays 0, since it may be the start.
constexpr int not_visited = -1;

/// A grid or a list of squares that somebody means as a tour, right or wrong, as a grid.
struct Run {
    LineNumber line{};
    Size size;
    std::vector<int> numbers{};  ///< Row by row; not complete if there is a `misprint`.
    std::optional<std::string> misprint{};
    std::optional<Claim> claim{};
    Form form = Form::grid;
    std::optional<Style> labels{};  ///< How it names its squares, if that is a notation of ours.
};

/// The squares from `first`, at the top left, to `last`. It starts empty.
struct Box {
    Square first{0, 0};
    Square last{-1, -1};

    [[nodiscard]] Size size() const { return {last.row - first.row + 1, last.col - first.col + 1}; }
    [[nodiscard]] bool contains(Square square) const {
        return size().contains({square.row - first.row, square.col - first.col});
    }

    /// Grows just enough to hold `square`.
    void add(Square square) {
        if (last.row < first.row) first = last = square;
        first = {std::min(first.row, square.row), std::min(first.col, square.col)};
        last = {std::max(last.row, square.row), std::max(last.col, square.col)};
    }
};

}  // namespace knights_tour
