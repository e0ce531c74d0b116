#include "knights_tour/cli/messages.hpp"

#include <iostream>

#include "knights_tour/input/error.hpp"

namespace knights_tour {
namespace {

constexpr int differences_named = 5;

std::string reason(Obstacle obstacle, Size size) {
    const std::string lines = size.rows == 4 ? "rows" : "columns";
    const std::string four_wide = "The two outer " + lines +
                                  " hold half the squares and lead only to the two inner " + lines +
                                  ". ";
    const std::string must_alternate =
        " would have to go inner, outer, inner, outer all the way. Every move changes colour too, "
        "so it would reach outer squares of one colour only.";
    switch (obstacle) {
        case Obstacle::unconnected:
            return "The board is so narrow that a knight cannot get from some squares to others.";
        case Obstacle::too_small:
            return "The board is too small: trying every sequence of moves finds none, from any "
                   "start.";
        case Obstacle::unlucky_start:
            return "Trying every sequence of moves from that square ends in a dead end each time.";
        case Obstacle::minority_colour:
            return "Every move changes colour, and the corners' colour has one square more than "
                   "the other, so a tour must start on the corners' colour.";
        case Obstacle::inner_of_four:
            return four_wide + "From an inner square, a tour" + must_alternate;
        case Obstacle::odd_area:
            return "Every move changes colour, so coming back to the start takes an even number of "
                   "moves, and this board has an odd number of squares.";
        case Obstacle::four_wide: return four_wide + "A closed tour" + must_alternate;
        case Obstacle::too_small_to_close: break;
    }
    return "The board is too small: trying every sequence of moves finds none that closes.";
}

}  // namespace

void tell(const std::string& message) { std::cerr << "knights_tour: " << message << '\n'; }

std::string no_tour_message(Obstacle obstacle, Size size, Square start, Goal goal,
                            const Notation& notation) {
    // If a board has any open tour, it has one from a corner.
    const Square working = find_obstacle(size, start, Goal::any_tour) ? Square{0, 0} : start;
    const bool has_open_tour = !find_obstacle(size, working, Goal::any_tour);
    const std::string board = " on the " + to_string(size) + " board";
    if (goal == Goal::closed_tour) {
        return "no closed tour exists" + board + ". " + reason(obstacle, size) +
               (has_open_tour
                    ? " Without --closed, there is a tour from " + notation.name(working) + "."
                    : "");
    }
    if (!has_open_tour) return "no tour exists" + board + ". " + reason(obstacle, size);
    return "no tour exists from " + notation.name(start) + board + ". " + reason(obstacle, size) +
           " A start that works is " + notation.name(working) + ".";
}

std::string wrong_counts_message(const Board& board, const Notation& notation) {
    const Board truth(board.size());
    std::string list;
    int count = 0;
    for_each_square(board.size(), [&](Square square) {
        if (board.accessibility(square) == truth.accessibility(square)) return;
        if (++count > differences_named) return;
        list += "\n  " + notation.name(square) + " is " + to_string(board.accessibility(square)) +
                " where a knight's count is " + to_string(truth.accessibility(square));
    });
    if (count > differences_named) {
        list += "\n  and " + std::to_string(count - differences_named) + " more";
    }
    return "the table differs from a knight's true counts on " + counted(count, "square") +
           ", and is followed as written:" + list;
}

}  // namespace knights_tour
