#pragma once

#include <vector>

#include "knights_tour/input/rows.hpp"

namespace knights_tour {

/// The rows from `begin` up to, but not including, `end`.
struct Block {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] int height() const { return static_cast<int>(end - begin); }
};

Rows rows_of(Block block, const Rows& rows);

/// Groups rows into grids. Layout alone cannot do that: an empty line may part two runs, or two
/// rows of one. So rows go together where knight's moves join them, and only the rest by layout.
std::vector<Block> find_blocks(const Rows& rows);

}  // namespace knights_tour
