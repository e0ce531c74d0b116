// Looking into a run whose numbers are complete.
#pragma once

#include <optional>
#include <string>

#include "knights_tour/check/legality.hpp"

namespace knights_tour {

Square square_at(const Run& run, std::size_t index);

std::optional<Square> square_with(int number, const Run& run);

/// How many squares have `first_number` or more.
int count_from(int first_number, const Run& run);

/// Whether just one square has a 0, which is then the start or the one square missed.
bool has_lone_zero(const Run& run);

bool is_zero_beside_one(const Run& run);

/// As `read_walk`, whatever the run's count says.
std::variant<LegalWalk, Fault> follow_numbers(const Run& run, const SquareName& name);

/// The legal walk that a run shows, whatever its count says.
std::optional<LegalWalk> walk_in(const Run& run);

/// The fault of a count that does not fit the walk. `form` is "grid" or "list".
std::optional<Fault> false_count(const Run& run, const Tour& tour, const std::string& form);

}  // namespace knights_tour
