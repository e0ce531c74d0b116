#pragma once

#include <algorithm>

#include "knights_tour/square.hpp"

namespace knights_tour {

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
