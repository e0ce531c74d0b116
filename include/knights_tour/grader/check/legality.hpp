// Follows a run's numbers from square to square, and finds its walk or the reason why it has none.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "knights_tour/grader/check/run.hpp"
#include "knights_tour/tour.hpp"

namespace knights_tour {

struct Fault {
    std::string details;
};

struct LegalWalk {
    Tour tour;
    int first_number = 1;  ///< What the run writes on its start square: 0 or 1.
};

using SquareName = std::function<std::string(Square)>;

Square square_at(const Run& run, std::size_t index);
std::size_t cell_at(const Run& run, Square square);

std::optional<Square> square_with(int number, const Run& run);

/// How many squares have `first_number` or more.
int count_from(int first_number, const Run& run);

/// Whether just one square has a 0, which is then the start or the one square missed.
bool has_lone_zero(const Run& run);

/// What the run writes on its start: 1, or a lone 0. That is the start if the claim says so, or
/// else if it is a move from 1 or the empty squares have another mark.
int first_number_of(const Run& run);

int squares_visited(const Run& run);

/// The walk that a run shows whatever its count says, or the first reason why it shows none.
std::variant<LegalWalk, Fault> follow_numbers(const Run& run, const SquareName& name);

/// The legal walk that a run shows, whatever its count says.
std::optional<LegalWalk> walk_in(const Run& run);

/// The fault of a count that does not fit the walk.
std::optional<Fault> false_count(const Run& run, const Tour& tour);

}  // namespace knights_tour
