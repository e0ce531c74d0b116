// From a run that is not ok to the bug in the program that printed it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "knights_tour/check/runs.hpp"
#include "knights_tour/core/tour.hpp"

namespace knights_tour {

struct Diagnosis {
    std::string_view cause;
    std::string hint;
};

/// The likeliest mistake that fits a run whose numbers make no legal walk.
std::optional<Diagnosis> diagnose(const Run& run);

/// The same for a legal walk that leaves the rule or stops early.
std::optional<Diagnosis> diagnose(const Tour& tour);

}  // namespace knights_tour
