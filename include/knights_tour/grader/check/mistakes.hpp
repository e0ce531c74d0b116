// From a run that is not ok to the bug in the program that printed it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "knights_tour/grader/check/run.hpp"
#include "knights_tour/tour.hpp"

namespace knights_tour {

struct Diagnosis {
    std::string_view cause;
    std::string hint;
};

/// The likeliest mistake that fits a run whose numbers make no legal walk.
std::optional<Diagnosis> diagnose(const Run& run);

/// The same for a legal walk that leaves the rule or stops early.
std::optional<Diagnosis> diagnose(const Tour& tour);

/// A sign gives nothing if the run does not fit, and else the details for the hint, if it has any.
using Fit = std::optional<std::string>;

// In numbers that make no legal walk:
Fit fits_start_not_marked(const Run& run);
Fit fits_edge_wraps(const Run& run);
Fit fits_no_dead_end_test(const Run& run);
Fit fits_wrong_move(const Run& run);

// In a legal walk, all of which, and where it stops, must be what such a program could do:
Fit fits_never_reduced(const Tour& tour);
Fit fits_start_not_reduced(const Tour& tour);
Fit fits_reduced_twice(const Tour& tour);
Fit fits_highest_first(const Tour& tour);
Fit fits_edge_missed(const Tour& tour);
Fit fits_move_missing(const Tour& tour);
Fit fits_table_ignored(const Tour& tour);
Fit fits_zero_skipped(const Tour& tour);
Fit fits_last_square_skipped(const Tour& tour);
Fit fits_table_not_loaded(const Tour& tour);

/// "2 up and 1 right (-2, 1)".
std::string step_in_words(Square offset);

}  // namespace knights_tour
