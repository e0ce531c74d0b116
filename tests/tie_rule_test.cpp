#include "knights_tour/tie_rule.hpp"

#include "support/catch.hpp"
#include "support/tours.hpp"

using namespace knights_tour;

namespace {

Tour walk(Square start, TieRule ties) { return Knight(Board(lab), start, ties).walk(); }

template <typename Test>
std::vector<Square> starts_where(Ties ties, Test passes) {
    std::vector<Square> starts;
    for_each_square(lab, [&](Square start) {
        if (passes(walk(start, TieRule(ties)))) starts.push_back(start);
    });
    return starts;
}

bool falls_short(const Tour& tour) { return !tour.is_full(); }

}  // namespace

TEST_CASE("Ties by move order fail from one start and close from four") {
    CHECK(starts_where(Ties::first, falls_short) == std::vector<Square>{{5, 4}});
    CHECK(walk({5, 4}, TieRule(Ties::first)).length() == 60);
    CHECK(starts_where(Ties::first, [](const Tour& tour) { return tour.is_closed(); }) ==
          std::vector<Square>{{3, 2}, {4, 0}, {6, 1}, {6, 3}});
}

TEST_CASE("Ties by distance or by looking ahead never fail on the lab's board") {
    CHECK(starts_where(GENERATE(Ties::farthest, Ties::lookahead), falls_short).empty());
}

TEST_CASE("Looking ahead prefers the square whose best onward square is least accessible") {
    // From the corner, (1,2) and (2,1) tie. Only the second leads to (4,0).
    Board board(lab);
    for (int times = 0; times < 3; ++times) board.lower_accessibility({2, 1}, Move{4});
    Knight knight(board, {0, 0}, TieRule(Ties::lookahead));
    knight.step();
    CHECK(knight.square() == Square{2, 1});
}

TEST_CASE("Random ties keep to the rule and get round about 98 times in 100") {
    Random random(Seed{1});
    int full = 0;
    for (int walks = 0; walks < 2000; ++walks) {
        const Square start = random_square(random, lab);
        const Tour tour = walk(start, TieRule(Ties::random, Seed{random.next()}));
        full += tour.is_full() ? 1 : 0;
        REQUIRE(referee::first_break(referee::walk_in(grid_of(tour)), counts_of(Board(lab))) == 0);
    }
    CHECK(full > 1930);
    CHECK(full < 1990);
}

TEST_CASE("The generator gives the published SplitMix64 sequence") {
    Random random(Seed{1234567});
    CHECK(random.next() == 6457827717110365317U);
    CHECK(random.next() == 3203168211198807973U);
}
