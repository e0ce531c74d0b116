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

/// The legal walk that a run shows, whatever its count says.
std::optional<LegalWalk> walk_in(const Run& run);

/// `form` is what a fault calls the run: "grid" or "list".
std::variant<LegalWalk, Fault> read_walk(const Run& run, const SquareName& name,
                                         const std::string& form);

}  // namespace knights_tour
