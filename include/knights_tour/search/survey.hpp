#pragma once

#include "knights_tour/search/search.hpp"

namespace knights_tour {

/// What the same request gives from every start.
struct Survey {
    NumberGrid lengths;  ///< 0 where no tour exists.
    int full = 0;
    int closed = 0;
};

Survey survey_starts(const Board& board, const Request& request);

}  // namespace knights_tour
