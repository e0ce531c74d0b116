#include "knights_tour/grader/check/likeness.hpp"

#include <algorithm>
#include <cstdlib>

namespace knights_tour {

// Each of a board's eight symmetries takes a given move to a different one, so fixing the first
// move picks one of them. Move order runs round the clock: a turn adds to it, a mirror reverses it.
std::string shape_of(const Tour& tour) {
    std::string shape;
    for (const Move move : tour.moves()) {
        const std::size_t first = place_of(tour.moves().front());
        const std::size_t turned = first % 2 == 0 ? place_of(move) - first : first - place_of(move);
        shape += static_cast<char>('0' + turned % all_moves.size());
    }
    return shape;
}

std::string likeness_of(const Tour& tour) {
    // The board is placed by the room that it leaves behind and ahead of the first move.
    const Square start = tour.start();
    const Square next = tour.moves().empty() ? start : start + tour.moves().front();
    const auto room = [](int from, int to, int side) {
        const int behind = to == from  ? std::min(from, side - 1 - from)
                           : to > from ? from
                                       : side - 1 - from;
        return std::to_string(std::abs(to - from)) + ' ' + std::to_string(behind) + ' ' +
               std::to_string(side) + ' ';
    };
    const std::string down = room(start.row, next.row, tour.size().rows);
    const std::string across = room(start.col, next.col, tour.size().cols);
    return std::min(down, across) + std::max(down, across) + shape_of(tour);
}

}  // namespace knights_tour
