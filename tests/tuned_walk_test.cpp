#include "support/catch.hpp"
#include "support/tours.hpp"

using namespace knights_tour;

namespace {

/// With the squares that are not free, and those up to a move off the board.
std::vector<Accessibility> cells_of(const Board& board) {
    std::vector<Accessibility> cells;
    for_each_square({board.size().rows + 4, board.size().cols + 4}, [&](Square square) {
        cells.push_back(board.accessibility({square.row - 2, square.col - 2}));
    });
    return cells;
}

void check_walk_equals_steps(Knight tuned) {
    Knight plain = tuned;
    while (plain.step()) {
    }
    tuned.walk();
    CAPTURE(plain.board().size(), plain.tour().start());
    CHECK(tuned.tour().moves() == plain.tour().moves());
    CHECK(tuned.square() == plain.square());
    CHECK(cells_of(tuned.board()) == cells_of(plain.board()));
}

Board edited_table(Random& random) {
    std::string table;
    const int edits_in_ten = 1 + random.below(10);
    const Board truth(lab);
    for_each_square(lab, [&](Square square) {
        const bool is_edited = random.below(10) < edits_in_ten;
        table +=
            is_edited ? std::to_string(random.below(9)) : to_string(truth.accessibility(square));
        table += square.col < 7 ? ' ' : '\n';
    });
    return Board::load({"table", table});
}

}  // namespace

TEST_CASE("A walk equals its steps from every start of every small board") {
    for_each_size_up_to(9, [](Size size) {
        for_each_square(size, [size](Square start) {
            check_walk_equals_steps({Board(size), start});
        });
    });
}

TEST_CASE("A walk equals its steps on larger boards and with a shifted centre") {
    Random random(Seed{12});
    for (int trial = 0; trial < 200; ++trial) {
        const Size size = trial % 50 == 0 ? Size{32, 2000} : random_size(random, 1, 120);
        const int reach = trial % 10 == 1 ? 100'000'000 : 40;
        const Shift shift{random.below(2 * reach) - reach, random.below(2 * reach) - reach};
        check_walk_equals_steps({Board(size), random_square(random, size), TieRule(shift)});
    }
}

TEST_CASE("A walk equals its steps on edited tables and after moves off the rule") {
    Random random(Seed{13});
    for (int trial = 0; trial < 1000; ++trial) {
        Knight knight(edited_table(random), random_square(random, lab));
        for (int moves = random.below(20); moves > 0 && !knight.free_moves().empty(); --moves)
            knight.make(random.pick(knight.free_moves()));
        check_walk_equals_steps(knight);
    }
}
