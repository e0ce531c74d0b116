#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "knights_tour/input/error.hpp"
#include "knights_tour/input/text.hpp"

namespace knights_tour {

constexpr int lab_side = 8;
constexpr int longest_side = 10'000;

/// A rectangle of whole numbers from 0 to 8, and where it was found.
struct Table {
    std::string file;
    LineNumber first_line{};
    LineNumber last_line{};
    int height = 0;
    int width = 0;
    std::vector<std::uint8_t> values;  ///< Row by row.
};

/// Throws InputError unless the text holds one such rectangle.
Table read_table(const Text& text);

/// The error for a table that has neither the lab's size nor the true counts for its own.
InputError wrong_size(const Table& table);

/// The lab's table with a middle line lost or doubled holds the true counts for 7x8 or 9x8. Tables
/// of those two sizes therefore need a title that gives the size: this one, empty for other sizes.
std::string required_title(int rows, int cols);

}  // namespace knights_tour
