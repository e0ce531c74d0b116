// What the cells of a grid stand for.
#pragma once

#include <string_view>

#include "candidate.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {

/// Turns the cells of a rectangle, row by row, into the candidate's numbers. The word that is most
/// often no move number marks the empty squares. A lone other mark is the start or the end, if it
/// is a move from there; `knight` is the last mark found to be so, in this grid or an earlier one.
/// Gives the first cell that cannot be read, or nothing.
std::string_view read_cells(const Words& cells, Candidate& candidate, std::string_view& knight);

}  // namespace knights_tour
