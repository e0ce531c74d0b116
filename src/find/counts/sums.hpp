// A number that is added to something is no count, although "moves += 1" reads like "Moves = 1".
#pragma once

#include <string>
#include <string_view>

namespace knights_tour {

/// The line with letters in place of each number that is added or taken away.
std::string without_terms(std::string_view line);

}  // namespace knights_tour
