// The size that a table file gives for its table.
#pragma once

#include <string_view>

#include "knights_tour/input/table.hpp"

namespace knights_tour {

/// Whether the text gives this size anywhere, as in "6x8", "6 by 8" or "[6][8]".
bool states_size(std::string_view text, int rows, int cols);

/// Throws InputError if the title or the declaration above the table gives only other sizes,
/// unless the table is 8x8. `above` is the text up to the table, and `code` is the same without its
/// comments.
void refuse_other_size(const Table& table, std::string_view above, std::string_view code);

}  // namespace knights_tour
