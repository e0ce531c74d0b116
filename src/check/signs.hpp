// The signs by which a run shows a mistake. Each gives nothing if the run does not fit, and else
// the details for the hint, which may be empty.
#pragma once

#include <optional>
#include <string>

#include "knights_tour/check/runs.hpp"
#include "knights_tour/core/tour.hpp"

namespace knights_tour {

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
