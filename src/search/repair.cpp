#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "knights_tour/search/path.hpp"
#include "knights_tour/search/search.hpp"

namespace knights_tour {
namespace {

// Both are in squares of distance, and keep a steering from swinging between the same few ends.
constexpr int penalty_for_tried_end = 2;
constexpr int noise = 3;

/// A steering that needs many more reversals than its distance is going round in circles.
constexpr int reversals_allowed(int distance) { return 1000 + 20 * distance; }

int distance(Square a, Square b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }

/// Reversals never change the colour of the end, so only the other colour can be entered next.
std::optional<Square> nearest_target_within(int reach, const Board& board, Square end) {
    const Square corner{std::max(end.row - reach, 0), std::max(end.col - reach, 0)};
    const Size window{std::min(end.row + reach + 1, board.size().rows) - corner.row,
                      std::min(end.col + reach + 1, board.size().cols) - corner.col};
    std::optional<Square> nearest;
    for_each_square(window, [&](Square offset) {
        const Square square{corner.row + offset.row, corner.col + offset.col};
        if (!board.is_free(square) || same_colour(square, end)) return;
        if (!nearest || distance(square, end) < distance(*nearest, end)) nearest = square;
    });
    return nearest;
}

std::optional<Square> nearest_target(const Board& board, Square end) {
    for (int reach = 4; reach < 4 * (board.size().rows + board.size().cols); reach *= 2) {
        if (const auto target = nearest_target_within(reach, board, end)) return target;
    }
    return std::nullopt;
}

/// The moves from the end back onto the path, except to the square that it came from.
Moves moves_to_pivots(const Path& path) {
    return Moves::where([&path](Move move) {
        const Square pivot = path.end() + move;
        return path.contains(pivot) && path.after(pivot) != path.end();
    });
}

/// Reverses tails, each time for a new end nearer to `target`, until the end has arrived.
template <typename Test>
bool steer(Path& path, Square target, Test has_arrived, Random& random) {
    std::map<std::pair<int, int>, int> times_tried;
    const auto cost = [&](Move move) {
        const Square end = path.after(path.end() + move);
        if (has_arrived(end)) return -1;
        return distance(end, target) + penalty_for_tried_end * times_tried[{end.row, end.col}] +
               random.below(noise);
    };
    for (int budget = reversals_allowed(distance(path.end(), target)); budget > 0; --budget) {
        if (has_arrived(path.end())) return true;
        const Moves pivots = moves_to_pivots(path);
        if (pivots.empty()) return false;
        path.reverse_after(path.end() + pivots.with_lowest(cost).first());
        ++times_tried[{path.end().row, path.end().col}];
    }
    return false;
}

/// Steers the end to where the knight can walk on, again and again until no square is free.
bool complete(Path& path, Knight knight, Random& random) {
    const Board& board = knight.board();
    const auto can_walk_on = [&board](Square end) { return !board.free_moves(end).empty(); };
    while (path.length() < board.size().area()) {
        const std::optional<Square> target = nearest_target(board, path.end());
        if (!target || !steer(path, *target, can_walk_on, random)) return false;
        const auto accessibility = [&](Move move) { return board.accessibility(path.end(), move); };
        const Move onward = board.free_moves(path.end()).with_lowest(accessibility).first();
        knight.start_again(path.end() + onward);
        path.append(knight.walk());
    }
    return true;
}

bool close(Path& path, Random& random) {
    const Square start = path.start();
    const auto reaches_start = [start](Square end) { return move_between(end, start).has_value(); };
    return steer(path, start, reaches_start, random);
}

}  // namespace

std::optional<Tour> repair(Knight knight, Goal goal, Random& random) {
    Path path(knight.tour());
    if (!complete(path, std::move(knight), random)) return std::nullopt;
    if (goal == Goal::closed_tour && !close(path, random)) return std::nullopt;
    return path.tour();
}

}  // namespace knights_tour
