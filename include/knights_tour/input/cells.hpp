// Spells out what spreadsheets and frames leave unsaid, so that every cell is one word. Lines keep
// their numbers. `with_decimal_points` is defined in src/input/cells.cpp, and the other two, which
// only runs need, in src/find/cells.cpp.
#pragma once

#include <string>
#include <string_view>

namespace knights_tour {

/// Turns "2,0;3,0;4,0" into "2.0;3.0;4.0".
std::string with_decimal_points(std::string_view text);

/// Turns "10 7Squares visited" into "10 7 Squares visited".
std::string with_sentences_parted(std::string_view text);

/// Writes "." in each blank cell, and `sign_mark` in one with only a sign. Tabs become blanks.
std::string with_empty_cells_marked(std::string text);

}  // namespace knights_tour
