#pragma once

#include <algorithm>
#include <string>

#include "knights_tour/input/words.hpp"

namespace knights_tour {

/// Only the letters from A to Z are changed.
inline std::string in_lower_case(std::string text) {
    std::transform(text.begin(), text.end(), text.begin(), to_lower);
    return text;
}

}  // namespace knights_tour
