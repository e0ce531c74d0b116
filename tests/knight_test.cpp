#include "knights_tour/knight.hpp"

#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/tours.hpp"

using namespace knights_tour;

namespace {

struct WalkCount {
    int walks = 0;
    int full = 0;
    int closed = 0;
};

/// Branches on every tie.
// NOLINTNEXTLINE(misc-no-recursion): at most 64 deep
void count_walks(Knight& knight, WalkCount& count) {
    const Moves lowest = knight.least_accessible_moves();
    if (lowest.empty()) {
        ++count.walks;
        count.full += knight.tour().is_full() ? 1 : 0;
        count.closed += knight.tour().is_closed() ? 1 : 0;
    }
    for (const Move move : all_moves) {
        if (!lowest.contains(move)) continue;
        knight.make(move);
        count_walks(knight, count);
        knight.take_back();
    }
}

int free_squares_in_reach(const Board& board, Square from) {
    int count = 0;
    for_each_square(board.size(), [&](Square to) {
        if (board.is_free(to) && referee::is_move({from.row, from.col}, {to.row, to.col})) ++count;
    });
    return count;
}

Board board_with_every_row(const std::string& row) {
    std::string table;
    for (int line = 0; line < lab.rows; ++line) table += row + '\n';
    return Board::load({"table", table});
}

}  // namespace

TEST_CASE("A visit to row 4 column 5 lowers exactly the eight squares a move away") {
    const Knight knight(Board(lab), {4, 5});
    std::vector<Square> lowered;
    for_each_square(lab, [&](Square square) {
        const int change = static_cast<int>(knight.board().accessibility(square)) -
                           static_cast<int>(Board(lab).accessibility(square));
        if (change == 0 || square == Square{4, 5}) return;
        CHECK(change == -1);
        lowered.push_back(square);
    });
    CHECK(lowered ==
          std::vector<Square>{{2, 4}, {2, 6}, {3, 3}, {3, 7}, {5, 3}, {5, 7}, {6, 4}, {6, 6}});
}

TEST_CASE("After every move the counts equal a fresh recount") {
    const Size size = GENERATE(Size{8, 8}, Size{5, 9}, Size{10, 3});
    Knight knight(Board(size), {2, 2});
    do {
        const Board& board = knight.board();
        for_each_square(size, [&](Square square) {
            if (!board.is_free(square)) return;
            REQUIRE(static_cast<int>(board.accessibility(square)) ==
                    free_squares_in_reach(board, square));
        });
    } while (knight.step());
}

TEST_CASE("One walk visits all 64 squares by the rule from each of the 64 starts") {
    for_each_square(lab, [](Square start) {
        CAPTURE(start);
        const Result result{Knight(Board(lab), start).walk(), TieRule{}};
        CHECK(fault_in(result, start, Goal::any_tour).empty());
    });
}

TEST_CASE("The walks that the rule allows have the known counts") {
    const auto [start, expected] = GENERATE(table<Square, WalkCount>({
        {{0, 0}, {144'104, 137'300, 2'662}},
        {{2, 0}, {15'356, 14'570, 1'288}},
        {{2, 2}, {66'892, 60'488, 15'706}},
        {{3, 0}, {56'056, 52'469, 4'622}},
    }));
    Knight knight(Board(lab), start);
    WalkCount count;
    count_walks(knight, count);
    CHECK(count.walks == expected.walks);
    CHECK(count.full == expected.full);
    CHECK(count.closed == expected.closed);
}

TEST_CASE("A wrong table drives the choices even when its counts fall below 0") {
    const Board board = board_with_every_row(GENERATE("0 0 0 0 0 0 0 0", "8 1 8 0 5 0 8 8"));
    for_each_square(lab, [&](Square start) {
        const referee::Walk walk = referee::walk_in(grid_of(Knight(board, start).walk()));
        CHECK(referee::first_break(walk, counts_of(board)) == 0);
        CHECK(referee::first_break(walk, referee::true_counts(8, 8)) != 0);
    });
}

TEST_CASE("A copy of a knight walks without disturbing the original") {
    const Knight original(Board(lab), {3, 3});
    const referee::Grid counts = counts_of(original.board());
    CHECK(Knight(original).walk().is_full());
    CHECK(original.tour().length() == 1);
    CHECK(counts_of(original.board()) == counts);
}
