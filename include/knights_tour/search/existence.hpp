#pragma once

#include <optional>

#include "knights_tour/tour.hpp"

namespace knights_tour {

enum class Goal { any_tour, closed_tour };

inline bool meets(const Tour& tour, Goal goal) {
    return goal == Goal::closed_tour ? tour.is_closed() : tour.is_full();
}

/// Why no tour exists.
enum class Obstacle {
    unconnected,        ///< Some square cannot be reached at all.
    too_small,          ///< Trying every sequence of moves finds no tour from any start.
    unlucky_start,      ///< Trying every sequence of moves finds none from this start.
    minority_colour,    ///< The area is odd, and the start is not of the corners' colour.
    inner_of_four,      ///< The start is in one of the two inner lines of a board four wide.
    odd_area,           ///< A closed tour needs as many squares of one colour as of the other.
    four_wide,          ///< No board four wide has a closed tour.
    too_small_to_close  ///< Trying every sequence of moves finds no closed tour.
};

/// Answers at once. An obstacle is a proof; the README says how far its absence is one.
std::optional<Obstacle> find_obstacle(Size size, Square start, Goal goal);

/// Whether the square is in one of the two inner rows, or columns, of a board four wide.
bool is_inner_of_four(Size size, Square square);

}  // namespace knights_tour
