// The runs in a student's file. src/find/find.hpp tells how they are found.
#pragma once

#include <optional>
#include <vector>

#include "knights_tour/check/runs.hpp"
#include "knights_tour/output/notation.hpp"

namespace knights_tour {

enum class Form { grid, list };

/// A run, and how it was written.
struct Entry {
    Run run;
    Form form = Form::grid;
    std::optional<Style> labels{};  ///< How it names its squares, if that is a notation of ours.
};

}  // namespace knights_tour
