#pragma once

#include <optional>
#include <string>
#include <vector>

#include "knights_tour/output/notation.hpp"

namespace knights_tour {

/// What the teacher has chosen for the grading.
struct Settings {
    std::optional<Size> size;           ///< The board that every run must be on, if there is one.
    Style style = Style::zero;          ///< How the verdicts name squares.
    std::vector<std::string> excluded;  ///< Patterns for the names that are to be skipped.
};

}  // namespace knights_tour
