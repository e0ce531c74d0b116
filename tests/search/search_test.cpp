#include "knights_tour/search/search.hpp"

#include <algorithm>
#include <iostream>

#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/tours.hpp"

using namespace knights_tour;

namespace {

Result checked_tour(Size size, Square start, Goal goal, std::optional<Seed> seed = {}) {
    Result result = find_tour(Board(size), start, {goal, {}, seed});
    CAPTURE(size, start, goal);
    const std::string fault = fault_in(result, start, goal);
    CAPTURE(fault);
    CHECK(fault.empty());
    return result;
}

struct Tally {
    int tours = 0;
    int repaired = 0;
};

Tally check_every_start_up_to(int side, Goal goal) {
    Tally tally;
    for_each_size_up_to(side, [&](Size size) {
        for_each_square(size, [&](Square start) {
            if (find_obstacle(size, start, goal)) return;
            ++tally.tours;
            tally.repaired += checked_tour(size, start, goal).leaves_rule ? 1 : 0;
        });
    });
    return tally;
}

void check_both_goals(Size size, Square start) {
    for (const Goal goal : {Goal::any_tour, Goal::closed_tour}) {
        if (!find_obstacle(size, start, goal)) checked_tour(size, start, goal);
    }
}

void report_every_start_up_to_40x40(Goal goal) {
    const Tally tally = check_every_start_up_to(40, goal);
    std::cout << tally.tours << " tours, of which " << tally.repaired << " leave the rule\n";
}

}  // namespace

TEST_CASE("Every start up to 12x12 that is not refused gets an open tour") {
    const Tally tally = check_every_start_up_to(12, Goal::any_tour);
    CHECK(tally.repaired * 100 < tally.tours);
}

TEST_CASE("Every start up to 12x12 that is not refused gets a closed tour") {
    CHECK(check_every_start_up_to(12, Goal::closed_tour).tours == 3732);
}

TEST_CASE("Every start up to 40x40 gets an open tour", "[.][40x40]") {
    report_every_start_up_to_40x40(Goal::any_tour);
}

TEST_CASE("Every start up to 40x40 gets a closed tour", "[.][40x40]") {
    report_every_start_up_to_40x40(Goal::closed_tour);
}

TEST_CASE("On the lab's board closed and seeded tours keep to the rule") {
    for_each_square(lab, [](Square start) {
        CHECK_FALSE(checked_tour(lab, start, Goal::closed_tour).leaves_rule);
        for (const Seed seed : {Seed{0}, Seed{1}, Seed{2}, Seed{~0ULL}}) {
            CHECK_FALSE(checked_tour(lab, start, Goal::any_tour, seed).leaves_rule);
            CHECK_FALSE(checked_tour(lab, start, Goal::closed_tour, seed).leaves_rule);
        }
    });
}

TEST_CASE("Sampled larger boards get their tours") {
    Random random(Seed{4});
    for (int sample = 0; sample < 40; ++sample) {
        const Size size = random_size(random, 13, 150);
        check_both_goals(size, random_square(random, size));
    }
}

TEST_CASE("Sampled thin boards get their tours either way round") {
    const int width = GENERATE(3, 4, 5, 6, 7);
    Random random(Seed{5});
    for (const int length : {13, 14, 50, 101, 500, 1001, 3000}) {
        check_both_goals({width, length}, random_square(random, {width, length}));
        check_both_goals({length, width}, random_square(random, {length, width}));
    }
}

TEST_CASE("Where the first walk fails on 248x248 another one succeeds within the rule") {
    CHECK_FALSE(Knight(Board({248, 248}), {0, 0}).walk().is_full());
    CHECK_FALSE(checked_tour({248, 248}, {0, 0}, Goal::any_tour).leaves_rule);
}

TEST_CASE("On a large board only the end of a failed walk is walked again") {
    const Board board({248, 248});
    const Tour failed = Knight(board, {0, 0}).walk();
    const Tour found = find_tour(board, {0, 0}, {}).tour;
    REQUIRE((!failed.is_full() && found.is_full()));
    const auto kept =
        std::mismatch(failed.moves().begin(), failed.moves().end(), found.moves().begin()).first -
        failed.moves().begin();
    CHECK(kept > failed.length() / 2);
}

TEST_CASE("A start where walking again fails is repaired") {
    CHECK(checked_tour({3, 8}, {0, 3}, Goal::any_tour).leaves_rule);
    CHECK(checked_tour({5, 6}, {2, 1}, Goal::any_tour).leaves_rule);
}

TEST_CASE("A wrong table is walked again but never repaired") {
    // This one draws the knight away from the corners.
    const std::string table = support::project_file("data/access.txt");
    const Board board = Board::load({"table", support::replaced(table, "8", "0")});
    int gained = 0;
    for (const Square start : {Square{0, 0}, Square{1, 4}, Square{3, 3}}) {
        const Result result = find_tour(board, start, {});
        const int gain = result.tour.length() - Knight(board, start).walk().length();
        CHECK(gain >= 0);
        gained += gain;
        CHECK_FALSE(result.leaves_rule);
        CHECK(referee::first_break(referee::walk_in(grid_of(result.tour)), counts_of(board)) == 0);
    }
    CHECK(gained > 0);
}
