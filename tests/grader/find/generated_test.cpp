// Good and corrupted runs in combinations of layouts, among code and prose.

#include "support/catch.hpp"
#include "support/layouts.hpp"
#include "support/program.hpp"
#include "support/tours.hpp"

using namespace knights_tour;
using namespace support;

namespace {

/// A full tour, or on the lab's board one time in three a dead end, by the rule.
referee::Walk rule_walk(int side, Random& random) {
    const Size size{side, side};
    const bool wants_full = side != 8 || random.below(3) > 0;
    for (;;) {
        const TieRule ties(Ties::random, Seed{random.next()});
        const Tour tour = Knight(Board(size), random_square(random, size), ties).walk();
        // With one square missed, a 0 on it may be the start.
        if (wants_full ? tour.is_full() : tour.length() < size.area() - 1)
            return referee::walk_in(grid_of(tour));
    }
}

/// Swaps two squares, or visits one twice, so that a step is no knight's move.
referee::Walk with_wrong_step(referee::Walk walk, Random& random) {
    const auto pick = [&] {
        return 2 + static_cast<std::size_t>(random.next() % (walk.size() - 4));
    };
    for (;;) {
        const std::size_t one = pick();
        const std::size_t other = pick();
        if (one == other || referee::is_move(walk[one - 1], walk[other])) continue;
        const referee::Cell cell = walk[one];
        walk[one] = walk[other];
        if (random.below(2) == 0) walk[other] = cell;
        return walk;
    }
}

struct Generated {
    std::string text;
    std::string verdicts;
};

Generated random_hand_in(Random& random) {
    const Random layout(Seed{random.next()});
    const bool is_list = random.below(3) == 0;
    const int side = one_of<int>(random, {8, 8, 8, 8, 5, 6, 10});
    const std::string count =
        one_of(random, {"", "", "N squares were visited\n", "Moves made: N\n",
                        "This walk lasted N moves.\n", "Squares visited: N  Time: 3 ms\n",
                        "The knight visited N locations before it stopped\n"});
    const bool is_above = random.below(3) == 0;
    const std::string heading = one_of(random, {"", "", "Run N\n", "Tour N:\n"});

    const std::string before = surroundings(random) + '\n';
    const std::string after = surroundings(random);
    const bool names_area = (before + after).find("64 squares") != std::string::npos;
    Generated hand_in{before, ""};
    for (int run = 1, runs = 1 + random.below(3); run <= runs; ++run) {
        referee::Walk walk = rule_walk(side, random);
        const auto length = static_cast<int>(walk.size());
        const int fault = random.below(6);
        if (fault == 0) walk = with_wrong_step(walk, random);
        const std::string printed =
            is_list ? as_list(walk, side, layout) : as_grid(numbered(walk, side), layout);
        // A count outside the run's comment is not held against it, nor is one beside a count that
        // fits.
        const bool is_false = fault == 1 && !count.empty() && printed.find_first_of("/#") != 0 &&
                              !(names_area && length == 64);
        const std::string claim =
            replaced(count, "N", std::to_string(is_false ? length - 3 : length));
        hand_in.text += replaced(heading, "N", std::to_string(run)) +
                        (is_above ? claim + printed : printed + claim) + '\n';
        // The false count is a low one, which above its run gets only a note.
        hand_in.verdicts += fault == 0 || (is_false && !is_above)
                                ? "invalid; "
                                : "ok " + std::to_string(length) + "; ";
    }
    hand_in.text += after;
    return hand_in;
}

void check_hand_ins(int count) {
    Random random(Seed{9});
    for (int trial = 0; trial < count; ++trial) {
        const Generated hand_in = random_hand_in(random);
        CAPTURE(trial, hand_in.text);
        CHECK(verdicts_on(hand_in.text) == hand_in.verdicts);
    }
}

}  // namespace

TEST_CASE("Generated hand-ins get no false verdict") { check_hand_ins(2000); }

TEST_CASE("Many more generated hand-ins get no false verdict", "[.][sweep]") {
    check_hand_ins(100'000);
}
