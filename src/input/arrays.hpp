// Which rows of a table file are the table.
#pragma once

#include <vector>

#include "knights_tour/input/rows.hpp"

namespace knights_tour {

/// A knight has eight moves.
constexpr int highest_value = 8;

/// The first to the last row of the usual width, with the mistyped rows next to them, and without
/// labels. Above the table, a short line of numbers is a title, such as a date; below it, a short
/// row.
Rows table_rows(const Rows& rows);

/// The `table_rows` of each array that is meant as a table, if code or prose sets any apart.
std::vector<Rows> tables_among_code(const Rows& rows);

}  // namespace knights_tour
