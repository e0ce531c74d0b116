#include "knights_tour/search/existence.hpp"

namespace knights_tour {
namespace {

// Below, no board has more rows than columns.

std::optional<Obstacle> open_obstacle(Size size, Square start) {
    if (size == Size{1, 1}) return std::nullopt;
    if (size.rows <= 2 || size == Size{3, 3}) return Obstacle::unconnected;
    if (size == Size{3, 5} || size == Size{3, 6} || size == Size{4, 4}) return Obstacle::too_small;
    if (size.area() % 2 == 1 && !same_colour(start, {0, 0})) return Obstacle::minority_colour;
    if (is_inner_of_four(size, start)) return Obstacle::inner_of_four;
    if ((size == Size{3, 7} && start == Square{1, 3}) ||
        (size == Size{3, 8} && (start == Square{1, 2} || start == Square{1, 5}))) {
        return Obstacle::unlucky_start;
    }
    return std::nullopt;
}

/// Schwenk's theorem. A closed tour passes through every square, so the start does not matter.
std::optional<Obstacle> closed_obstacle(Size size) {
    if (open_obstacle(size, {0, 0}) == Obstacle::unconnected) return Obstacle::unconnected;
    if (size.area() % 2 == 1) return Obstacle::odd_area;
    if (size.rows == 4 || size == Size{3, 4}) return Obstacle::four_wide;
    if (size == Size{3, 6} || size == Size{3, 8}) return Obstacle::too_small_to_close;
    return std::nullopt;
}

}  // namespace

std::optional<Obstacle> find_obstacle(Size size, Square start, Goal goal) {
    if (size.rows > size.cols) {
        size = {size.cols, size.rows};
        start = {start.col, start.row};
    }
    return goal == Goal::closed_tour ? closed_obstacle(size) : open_obstacle(size, start);
}

bool is_inner_of_four(Size size, Square square) {
    if (size.rows == 4) return square.row == 1 || square.row == 2;
    return size.cols == 4 && (square.col == 1 || square.col == 2);
}

}  // namespace knights_tour
