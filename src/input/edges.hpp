#pragma once

#include "knights_tour/input/labels.hpp"

namespace knights_tour {

/// Removes the words that `edge_words` gives. It is defined in labels.cpp.
void remove_edge(Rows& grid, Side side);

}  // namespace knights_tour
