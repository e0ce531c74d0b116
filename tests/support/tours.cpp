#include "support/tours.hpp"

namespace knights_tour {
namespace {

template <typename Value>
referee::Grid make_grid(Size size, Value value_at) {
    referee::Grid grid;
    for_each_square(size, [&](Square square) {
        if (square.col == 0) grid.emplace_back().reserve(static_cast<std::size_t>(size.cols));
        grid.back().push_back(static_cast<int>(value_at(square)));
    });
    return grid;
}

}  // namespace

referee::Grid grid_of(const Tour& tour) {
    const NumberGrid numbers = move_order(tour);
    return make_grid(tour.size(), [&](Square square) { return numbers[square]; });
}

referee::Grid counts_of(const Board& board) {
    return make_grid(board.size(), [&](Square square) { return board.accessibility(square); });
}

referee::Walk rule_walk_from(Square start) {
    return referee::walk_in(grid_of(Knight(Board(lab), start, TieRule(Ties::first)).walk()));
}

std::string fault_in(const Result& result, Square start, Goal goal) {
    const Size size = result.tour.size();
    const referee::Walk walk = referee::walk_in(grid_of(result.tour));
    if (static_cast<int>(walk.size()) != size.area()) return "not full";
    if (!(walk.front() == referee::Cell{start.row, start.col})) return "wrong start";
    if (goal == Goal::closed_tour && !referee::is_move(walk.back(), walk.front())) {
        return "not closed";
    }
    const int first_break = referee::first_break(walk, referee::true_counts(size.rows, size.cols));
    return result.leaves_rule == (first_break != 0) ? "" : "wrong about leaving the rule";
}

Size random_size(Random& random, int shortest, int longest) {
    const int range = longest - shortest + 1;
    return {shortest + random.below(range), shortest + random.below(range)};
}

Square random_square(Random& random, Size size) {
    return {random.below(size.rows), random.below(size.cols)};
}

std::ostream& operator<<(std::ostream& out, Square square) {
    return out << '(' << square.row << ',' << square.col << ')';
}

std::ostream& operator<<(std::ostream& out, Size size) {
    return out << size.rows << 'x' << size.cols;
}

}  // namespace knights_tour
