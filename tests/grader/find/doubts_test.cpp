// Starts without a number, counts that do not fit, and numbers that cannot be judged.

#include <algorithm>

#include "support/catch.hpp"
#include "support/layouts.hpp"
#include "support/program.hpp"
#include "support/tours.hpp"

using namespace knights_tour;
using namespace support;
using std::to_string;

namespace {

std::string sixty_squares() { return plain(numbered(rule_walk_from({5, 4}), 8)); }
std::string all_squares() { return plain(numbered(rule_walk_from({0, 0}), 8)); }

std::string numbered_moves(const referee::Walk& walk) {
    std::string text;
    for (std::size_t at = 1; at < walk.size(); ++at)
        text += "Move " + to_string(at + 1) + ": " + pair_name(walk[at]) + '\n';
    return text;
}

/// Prints each square that a search without a rule enters, up to a few hundred lines.
// NOLINTNEXTLINE(misc-no-recursion): at most 64 deep
void log_search(Knight& knight, const std::string& on_return, std::string& log) {
    const Square here = knight.square();
    log += "moved to " + pair_name({here.row, here.col}) + '\n';
    for (const Move move : all_moves) {
        if (!knight.free_moves().contains(move) || log.size() > 8000) continue;
        knight.make(move);
        log_search(knight, on_return, log);
        knight.take_back();
        if (log.size() <= 8000) log += replaced(on_return, "@", pair_name({here.row, here.col}));
    }
}

}  // namespace

TEST_CASE("A right list is ok from every start, wherever that is given or if it is left out") {
    const std::string heading = GENERATE("Start: ($, @)\nMoves:\n", "Row? $\nColumn? @\n", "");
    for_each_square(lab, [&](Square start) {
        const referee::Walk walk = rule_walk_from(start);
        const std::string above =
            replaced(replaced(heading, "$", to_string(start.row)), "@", to_string(start.col));
        const std::string length = to_string(walk.size());
        CAPTURE(above, start);
        CHECK(noted_verdicts_on(above + numbered_moves(walk) + length + " squares visited") ==
              "ok " + length + "; ");
    });
}

TEST_CASE("An unmarked square is the start only if that makes the walk ok") {
    referee::Walk walk = rule_walk_from({0, 0});
    walk.resize(40);
    const std::string count = "40 squares visited";
    CHECK(verdicts_on(numbered_moves(walk) + count) == "invalid; ");
    CHECK(verdicts_on("Start: (0, 0)\nMoves:\n" + numbered_moves(walk) + count) == "off-rule 40; ");
    CHECK(verdicts_on(sixty_squares() + "61 squares visited") == "invalid; ");
}

TEST_CASE("A list that lacks its start still fills its small board") {
    const Tour tour = Knight(Board({5, 5}), {2, 2}).walk();
    CHECK(verdicts_on(numbered_moves(referee::walk_in(grid_of(tour)))) == "ok 25; ");
}

TEST_CASE("A start alone is a run only on a given board where it has no move") {
    for (const char* start : {"0 0", "1 0", "e4", "(4, 5)"}) {
        CAPTURE(start);
        CHECK(verdicts_on(start).empty());
        CHECK(run("--check - --size 8", start).out.empty());
    }
    CHECK_THAT(run("--check - --size 1", "0 0").out, EndsWith(": ok: 1 of 1 square, open\n"));
    CHECK_THAT(run("--check - --size 3", "b2").out, Has(": ok: 1 of 9 squares"));
}

TEST_CASE("A number that follows no other is the start, but not in a grid that counts from 2") {
    const auto grid_from = [](int second, int start) {
        referee::Grid grid = numbered(rule_walk_from({0, 0}), 8);
        for (auto& row : grid) {
            for (int& number : row) number = number == 1 ? start : number - 2 + second;
        }
        return plain(grid);
    };
    CHECK(verdicts_on(grid_from(1, 65)) == "ok 64; ");
    CHECK(verdicts_on(grid_from(2, 99)) == "invalid; ");
    CHECK_THAT(run("--check -", grid_from(2, 0)).out, Has("invalid") && Has("not marked"));
}

TEST_CASE("A plain count of squares is false at 0 and above the area, and one of moves is not") {
    const auto [line, verdict] = GENERATE(table<std::string, std::string>({
        {"65 squares were visited", "invalid; "},
        {"Squares visited: 0", "invalid; "},
        {"Visited 2147483648 squares", "invalid; "},
        {"Moves: 311", "ok 64; "},
        {"Moves: 68", "ok 64 noted; "},
        {"Moves: 69", "ok 64; "},
        {"Squares visited: 100  %", "ok 64; "},
        {"Moves: 0", "ok 64 noted; "},
        {"0 squares left", "ok 64; "},
    }));
    CAPTURE(line);
    CHECK(noted_verdicts_on(all_squares() + line) == verdict);
}

TEST_CASE("A line that says how far the knight got is quoted if it does not fit") {
    const std::string line =
        GENERATE("The knight moved N times", "Landed on N squares", "Stuck at move N",
                 "N Felder besucht", "Best: N squares", "The knight hopped N times");
    CAPTURE(line);
    CHECK(noted_verdicts_on(sixty_squares() + replaced(line, "N", "60")) == "ok 60; ");
    const std::string wrong = replaced(line, "N", "63");
    CHECK_THAT(run("--check -", sixty_squares() + "  " + wrong).out,
               EndsWith("no move left; note: line 9 says \"" + wrong + "\"\n"));
    CHECK_THAT(run("--check -", wrong + "\n\n" + sixty_squares()).out, Has("; note: line 1 says"));
}

TEST_CASE("A false count is quoted in its verdict") {
    const std::string line = GENERATE("Out of 64 squares, N were visited", "Nsquares were visited",
                                      "VisitedNsquares", "Of the 64 cells N were visited");
    CAPTURE(line);
    CHECK(noted_verdicts_on(sixty_squares() + replaced(line, "N", "60")) == "ok 60; ");
    const std::string wrong = replaced(line, "N", "64");
    CHECK(run("--check -", sixty_squares() + wrong).out ==
          "<stdin>:1: invalid: the text claims 64 squares, but the grid shows 60 squares; line 9 "
          "says \"" +
              wrong + "\"\n");
}

TEST_CASE("A count far below the walk accuses only if its line says nothing else") {
    const auto [lines, verdict] = GENERATE(table<std::string, std::string>({
        {"The knight visited 59 squares.", "invalid; "},
        {"1 square was visited", "invalid; "},
        {"The horse visited 60 squares", "invalid; "},
        {"The horse visited 59 squares", "ok 64 noted; "},
        {"My old version visited 60 squares", "ok 64 noted; "},
        {"My old version visited 59 squares", "ok 64 noted; "},
        {"54 squares were visited by the knight", "invalid; "},
        {"54 squares were visited by my old version", "ok 64 noted; "},
        {"Run 64: 54 squares were visited", "ok 64 noted; "},
        {"My old version visited 59 squares\nMoves: 63", "ok 64; "},
        {"59 squares were visited\nMoves: 63", "ok 64 noted; "},
        {"62 squares were visited\nAt random, 17 squares were visited", "invalid; "},
    }));
    CAPTURE(lines);
    CHECK(noted_verdicts_on(all_squares() + lines) == verdict);
}

TEST_CASE("The board's total is part of a count, and another board's is not") {
    const std::string line =
        GENERATE("N of @ squares were visited", "Visited N/@ squares", "Squares visited: N / @",
                 "The knight visited N out of the @ squares on the board.",
                 "Out of @ squares, N were visited", "A total of N of @ squares were visited",
                 "Visited N of @ squares (84.4%)");
    const auto verdict_on = [&line](const char* count, const char* total) {
        return noted_verdicts_on(all_squares() + replaced(replaced(line, "@", total), "N", count));
    };
    CAPTURE(line);
    CHECK(verdict_on("64", "64") == "ok 64; ");
    CHECK(verdict_on("54", "64") == "invalid; ");
    CHECK(verdict_on("20", "25") == "ok 64 noted; ");
}

TEST_CASE("A number that is added or taken away is no count") {
    const std::string line =
        GENERATE("    moves += 1", "steps+=2", "moves -= 1", "moves = moves + 1",
                 "moves = moves - 1", "moves = 1 + moves", "visited += 1  # one more");
    CAPTURE(line);
    CHECK(noted_verdicts_on(line + '\n' + all_squares()) == "ok 64; ");
    CHECK(noted_verdicts_on(all_squares() + line) == "ok 64; ");
}

TEST_CASE("A sign that adds nothing leaves a count as it is") {
    const std::string line = GENERATE("+ 54 squares were visited +", "+ Moves: 54 +", "Moves - 54",
                                      "-= 54 squares were visited =-", "Moves = 54");
    CAPTURE(line);
    CHECK(noted_verdicts_on(all_squares() + line) == "invalid; ");
    CHECK(noted_verdicts_on(sixty_squares() + "Start = a1 - 64 squares were visited") ==
          "invalid; ");
}

TEST_CASE(
    "The highest number is the start if it is a move from the first square and not the last") {
    for_each_square(lab, [](Square start) {
        const referee::Walk whole = rule_walk_from(start);
        for (const referee::Walk& walk :
             {whole, referee::Walk(whole.begin(), whole.begin() + 50)}) {
            if (referee::is_move(walk.back(), walk.front())) continue;
            referee::Grid grid = numbered(walk, 8);
            for (auto& row : grid) {
                for (int& number : row) number = number == 1 ? 64 : std::max(number - 1, 0);
            }
            CAPTURE(start, walk.size());
            CHECK(verdicts_on(plain(grid)) == verdicts_on(plain(numbered(walk, 8))));
        }
    });
}

TEST_CASE("A line about something else gets no note") {
    const std::string line =
        GENERATE("Tour count: 5", "Run 61", "Took 62 ms", "Seed: 42", "Tied moves: 21",
                 "Board: 8x8, 64 squares", "A full tour has 64 squares", "Stuck at row 4, column 0",
                 "Process finished with exit code 0", "The knight didn't visit all 64 squares");
    CAPTURE(line);
    CHECK(noted_verdicts_on(sixty_squares() + line) == "ok 60; ");
}

TEST_CASE("A goal accuses nobody") {
    const std::string line =
        GENERATE("The tour is complete once all 64 squares have been visited",
                 "When it works, 64 squares were visited",
                 "A tour ends after 64 squares have been visited", "3 tours visited 64 squares");
    CAPTURE(line);
    CHECK(verdicts_on(line + '\n' + sixty_squares()) == "ok 60; ");
}

TEST_CASE("A quoted line stays text") {
    CHECK_THAT(
        run("--check -", sixty_squares() + "\x07Moved 64 times " + std::string(200, '.')).out,
        Has("says \"\\x07Moved 64 times ...") && EndsWith("...\"\n"));
}

TEST_CASE("A broken run beside a good one is reported on either side of it") {
    const auto [broken, verdict] = GENERATE(table<std::string, std::string>({
        {plain(numbered({{0, 0}}, 8)), "invalid; "},
        {replaced(plain(numbered({}, 8)), "0", "X"), "unread; "},
    }));
    const std::string count = GENERATE("64 squares were visited\n", "Moves: 64\n");
    const std::string good = all_squares();
    CAPTURE(broken, count);
    CHECK(verdicts_on(broken + count + good + count) == verdict + "ok 64; ");
    CHECK(verdicts_on(good + count + broken + count) == "ok 64; " + verdict);
    CHECK(verdicts_on(count + broken + count + good) == verdict + "ok 64; ");
    CHECK(verdicts_on(count + good + count + broken) == "ok 64; " + verdict);
}

TEST_CASE("One count makes no habit") {
    const std::string garbled = replaced(sixty_squares(), " ", "");
    CHECK(verdicts_on(garbled + "7\n50 squares visited\n\n" + all_squares()) == "unread; ok 64; ");
}

TEST_CASE("The log of a search is one message from every start") {
    const std::string on_return = GENERATE("", "moved to @\n", "dead end\n", "back to @\n");
    for_each_square(lab, [&](Square start) {
        Knight knight(Board(lab), start);
        std::string log;
        log_search(knight, on_return, log);
        CAPTURE(on_return, start);
        CHECK(verdicts_on(log) == "unread; ");
    });
}

TEST_CASE("A board after each move is one run under any heading") {
    const std::string heading = GENERATE("Move N to [R][C]\n", "Step N: (R, C)\n", "N R C\n");
    const int side = GENERATE(5, 8);
    const referee::Walk walk =
        referee::walk_in(grid_of(Knight(Board({side, side}), {4, 2}).walk()));
    std::string text;
    for (auto last = walk.begin(); last != walk.end(); ++last) {
        const std::string number = to_string(last - walk.begin() + 1);
        text += replaced(replaced(replaced(heading, "N", number), "R", to_string(last->row)), "C",
                         to_string(last->col));
        text += plain(numbered({walk.begin(), last + 1}, side)) + '\n';
    }
    CAPTURE(heading, side);
    CHECK(verdicts_on(text) == "ok " + to_string(side * side) + "; ");
}

TEST_CASE("The largest and the smallest int are judged like any other wrong number") {
    const std::string word = GENERATE(" -2147483648 ", " 2147483647 ");
    CHECK(verdicts_on(replaced(all_squares(), " 23 ", word)) == "invalid; ");
    CHECK(verdicts_on(replaced(replaced(all_squares(), " 23 ", word), " 22\n", " K\n")) ==
          "invalid; ");
}

TEST_CASE("A file with over a million grids is refused") {
    std::string text;
    for (int grid = 0; grid <= 1'000'000; ++grid) text += "0\n0 1\n";
    CHECK_THAT(run("--check -", text).err, Has("<stdin>: over a million grids"));
}
