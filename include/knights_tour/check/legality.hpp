#pragma once

#include <string>
#include <variant>

#include "knights_tour/check/verdict.hpp"
#include "knights_tour/core/tour.hpp"

namespace knights_tour {

struct Fault {
    std::string details;
};

struct LegalWalk {
    Tour tour;
    int first_number = 1;  ///< What the run writes on its start square: 0 or 1.
};

/// The walk that a run shows, or the first reason why it shows none.
std::variant<LegalWalk, Fault> read_walk(const Run& run, const SquareName& name);

}  // namespace knights_tour
