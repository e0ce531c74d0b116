// Reads the table in a table file. arrays.cpp finds its rows, and title.cpp the size that it
// states.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "knights_tour/input/error.hpp"
#include "knights_tour/input/rows.hpp"
#include "knights_tour/input/text.hpp"
#include "knights_tour/square.hpp"

namespace knights_tour {

/// A rectangle of whole numbers from 0 to 8, and where it was found.
struct Table {
    std::string file;
    LineNumber first_line{};
    LineNumber last_line{};
    Size size;
    std::vector<std::uint8_t> values;  ///< Row by row.
};

/// Throws InputError unless the text holds one such rectangle.
Table read_table(const Text& text);

/// The error for a table that has neither the lab's size nor the true counts for its own.
InputError wrong_size(const Table& table);

/// The lab's table with a middle line lost or doubled holds the true counts for 7x8 or 9x8. Tables
/// of those two sizes therefore need a title that gives the size: this one, empty for other sizes.
std::string required_title(Size size);

/// Whether the text gives this size anywhere, as in "6x8", "6 by 8" or "[6][8]".
bool states_size(std::string_view text, Size size);

/// Throws InputError if the title or the declaration above the table gives only other sizes,
/// unless the table is 8x8. `above` is the text up to the table, and `code` is the same without its
/// comments.
void refuse_other_size(const Table& table, std::string_view above, std::string_view code);

/// A knight has eight moves.
constexpr int highest_value = 8;

/// The first to the last row of the usual width, with the mistyped rows next to them, and without
/// labels. Above the table, a short line of numbers is a title, such as a date; below it, a short
/// row.
Rows table_rows(const Rows& rows);

/// The `table_rows` of each array that is meant as a table, if code or prose sets any apart.
std::vector<Rows> tables_among_code(const Rows& rows);

}  // namespace knights_tour
