#pragma once

#include <optional>

#include "knights_tour/output/notation.hpp"

namespace knights_tour {

/// What the teacher has chosen for the grading.
struct Settings {
    std::optional<Size> size;   ///< The board that every run must be on, if there is one.
    Style style = Style::zero;  ///< How the verdicts name squares.
};

}  // namespace knights_tour
