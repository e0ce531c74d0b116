#include "knights_tour/grader/check/verdict.hpp"

#include "knights_tour/output/notation.hpp"
#include "support/catch.hpp"
#include "support/tours.hpp"

using namespace knights_tour;

namespace {

Run run_of(const Tour& tour) {
    Run run;
    run.size = tour.size();
    for (const auto& row : grid_of(tour))
        run.numbers.insert(run.numbers.end(), row.begin(), row.end());
    return run;
}

Verdict verdict_on(const Run& run) {
    const auto name = [&](Square square) { return Notation(Style::zero, run.size).brief(square); };
    return judge(run, std::nullopt, name);
}

/// A walk that takes the move with the lowest `score`, whatever the rule says.
template <typename Score>
Tour walk_by(Square start, Score score) {
    Knight knight(Board(lab), start);
    for (Moves free = knight.free_moves(); !free.empty(); free = knight.free_moves()) {
        const auto score_of = [&](Move move) { return score(knight, knight.square() + move); };
        knight.make(free.with_lowest(score_of).first());
    }
    return knight.tour();
}

}  // namespace

TEST_CASE("The first move off the rule is the one that the referee finds") {
    Random random(Seed{6});
    for (int trial = 0; trial < 300; ++trial) {
        const Tour tour = walk_by(random_square(random, lab), [&](const Knight& knight, Square to) {
            return static_cast<int>(knight.board().accessibility(to)) - random.below(60) / 59;
        });
        Run run = run_of(tour);
        run.claim = Claim{tour.length()};
        const Verdict verdict = verdict_on(run);
        const int first =
            referee::first_break(referee::walk_in(grid_of(tour)), counts_of(Board(lab)));
        REQUIRE(verdict.grade == (first == 0 ? Grade::ok : Grade::off_rule));
        if (first != 0)
            REQUIRE_THAT(verdict.details, Has("move " + std::to_string(first) + " takes"));
    }
}

TEST_CASE("A table that is never reduced is recognised") {
    const Tour tour =
        walk_by({0, 0}, [](const Knight&, Square to) { return Board(lab).accessibility(to); });
    CHECK_THAT(verdict_on(run_of(tour)).details,
               StartsWith("56 of 64") && EndsWith("was never reduced"));
}

TEST_CASE("A table that is not reduced around the start is recognised") {
    int recognised = 0;
    for_each_square(lab, [&](Square start) {
        const Tour tour = walk_by(start, [start](const Knight& knight, Square to) {
            return static_cast<int>(knight.board().accessibility(to)) +
                   (move_between(start, to) ? 1 : 0);
        });
        Run run = run_of(tour);
        run.claim = Claim{tour.length()};
        const Verdict verdict = verdict_on(run);
        if (verdict.grade == Grade::ok) return;
        CHECK_THAT(verdict.details, EndsWith("never reduced around the start"));
        ++recognised;
    });
    CHECK(recognised > 0);
}

TEST_CASE("A lone 0 is the start if the claim says so or else if it is a move from 1") {
    const Run from_one = run_of(Knight(Board(lab), {0, 0}).walk());
    Run from_zero = from_one;
    for (int& number : from_zero.numbers) --number;
    CHECK(verdict_on(from_zero).details == "64 of 64 squares, open");
    from_zero.claim = Claim{63};
    CHECK_THAT(verdict_on(from_zero).details, StartsWith("63 of 64"));

    Run one_missed = from_one;
    for (int& number : one_missed.numbers) number %= 64;
    CHECK_THAT(verdict_on(one_missed).details,
               StartsWith("63 of 64") && Has("while a move is free"));
    one_missed.claim = Claim{64};
    CHECK(verdict_on(one_missed).grade == Grade::invalid);
}

TEST_CASE("A missing number is named with the square before it") {
    Run run = run_of(Knight(Board(lab), {0, 0}).walk());
    run.numbers[2 * 8 + 0] = not_visited;
    CHECK(verdict_on(run).grade == Grade::invalid);
    CHECK_THAT(verdict_on(run).details, StartsWith("3 is missing after 2 at 1,2"));
}
