// Prints walks in the ways that students' programs do.
#pragma once

#include <string>
#include <vector>

#include "knights_tour/random.hpp"
#include "support/referee.hpp"

namespace support {

using knights_tour::Random;

template <typename Item>
Item one_of(Random& random, const std::vector<Item>& items) {
    return items[static_cast<std::size_t>(random.next() % items.size())];
}

inline std::string one_of(Random& random, const std::vector<std::string>& items) {
    return one_of<std::string>(random, items);
}

/// The numbers from 1 on the walk's squares, and 0 on the others.
referee::Grid numbered(const referee::Walk& walk, int side);

/// Rows of numbers with a blank before each.
std::string plain(const referee::Grid& grid);

/// Each of these draws its layout from `random`, so equal generators give equal layouts.
std::string as_grid(const referee::Grid& grid, Random random);
std::string as_list(const referee::Walk& walk, int side, Random random);

/// "(4, 5)".
std::string pair_name(referee::Cell cell);

/// Code, prose or numbers that are no run and no count.
std::string surroundings(Random& random);

/// What the checker makes of a hand-in, as in "ok 64; off-rule 41; invalid; unread; ".
std::string verdicts_on(const std::string& text);

/// The same, with "ok 64 noted; " for a verdict that ends with a note.
std::string noted_verdicts_on(const std::string& text);

/// The same for a web page.
std::string verdicts_on_page(const std::string& page);

}  // namespace support
