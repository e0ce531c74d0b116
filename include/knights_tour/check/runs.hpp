#pragma once

#include <optional>
#include <string>
#include <vector>

#include "knights_tour/check/claim.hpp"
#include "knights_tour/core/square.hpp"
#include "knights_tour/input/error.hpp"
#include "knights_tour/input/text.hpp"

namespace knights_tour {

/// What a mark such as "-1", "--" or "x" is read as. A 0 stays 0, since it may be the start.
constexpr int not_visited = -1;

/// A grid or a list of squares that somebody means as a tour, right or wrong, as a grid.
struct Run {
    LineNumber line{};
    Size size;
    std::vector<int> numbers;  ///< Row by row; not complete if there is a `misprint`.
    std::optional<std::string> misprint;
    std::optional<Claim> claim;
};

/// Finds the runs in a hand-in, among any other text or code.
std::vector<Run> find_runs(const Text& text);

}  // namespace knights_tour
