// Where a list begins and ends when other lines stand around and between its squares.

#include <algorithm>

#include "support/catch.hpp"
#include "support/layouts.hpp"
#include "support/program.hpp"
#include "support/tours.hpp"

using namespace knights_tour;
using namespace support;

namespace {

/// Below each square, a line for each free square in its reach.
std::string with_option_lines(const referee::Walk& walk) {
    std::string text;
    for (auto here = walk.begin(); here != walk.end(); ++here) {
        text += "Now at " + pair_name(*here) + '\n';
        for (const Move move : all_moves) {
            const Square to = Square{here->row, here->col} + move;
            const referee::Cell option{to.row, to.col};
            if (lab.contains(to) && std::find(walk.begin(), here, option) == here)
                text += "  option " + pair_name(option) + '\n';
        }
    }
    return text;
}

/// In `line`, A stands for the square that a move leaves, and B for the one that it reaches.
std::string move_by_move(const referee::Walk& walk, const std::string& line) {
    std::string text;
    for (std::size_t at = 1; at < walk.size(); ++at)
        text += replaced(replaced(line, "A", pair_name(walk[at - 1])), "B", pair_name(walk[at]));
    return text;
}

}  // namespace

TEST_CASE("A wrong step anywhere among option lines spoils its own list and not the next") {
    const referee::Walk tour = rule_walk_from({0, 0});
    const std::string next = "\nRun 2\n" + with_option_lines(rule_walk_from({3, 3}));
    for (std::size_t at = 2; at + 2 < tour.size(); ++at) {
        referee::Walk walk = tour;
        walk[at] = tour[at + 1];  // of the wrong colour, so no move leads there
        CAPTURE(at);
        CHECK(verdicts_on(with_option_lines(walk) + next) == "invalid; ok 64; ");
    }
}

TEST_CASE("The numbers of a title are a start only for a better verdict") {
    const referee::Walk tour = rule_walk_from({3, 2});
    std::string text = "Lab 3, part 2\n\n";
    for (std::size_t at = 1; at < 30; ++at) text += pair_name(tour[at]) + '\n';
    CHECK(verdicts_on(text) == "off-rule 29; ");
    CHECK(verdicts_on(text + "30 squares visited") == "off-rule 30; ");
    CHECK(verdicts_on(replaced(text, "Lab 3, part 2", "Start: 3 2")) == "off-rule 30; ");
}

TEST_CASE("A list that names both ends of each move keeps its start and any return to it") {
    const std::string line = GENERATE("from A to B\n", "A -> B, ", "From A\nTo B\n");
    for_each_square(lab, [&](Square start) {
        referee::Walk walk = rule_walk_from(start);
        CAPTURE(line, start);
        CHECK(verdicts_on(move_by_move(walk, line)) == "ok " + std::to_string(walk.size()) + "; ");
        walk.insert(walk.begin(), walk[1]);  // The knight goes back to its start at once.
        CHECK_THAT(run("--check -", move_by_move(walk, line)).out,
                   Has("invalid: square 3 of the list") && Has("visited before, as square 1"));
    });
}

TEST_CASE("A list that names both ends of each move keeps a wrong first step and a closing move") {
    referee::Walk walk = rule_walk_from({3, 2});
    walk.push_back(walk[0]);
    CHECK_THAT(run("--check -", move_by_move(walk, "from A to B\n")).out,
               EndsWith("ok: 64 of 64 squares, closed\n"));
    walk.resize(30);
    walk[0] = walk[5];
    CHECK(verdicts_on(move_by_move(walk, "from A to B\n")) == "invalid; ");
}

TEST_CASE("A list that names both ends of each move is invalid if any one end is out of reach") {
    const referee::Walk tour = rule_walk_from({2, 3});
    const std::string end = GENERATE("from ", "to ");
    const std::string text = move_by_move(tour, GENERATE("from A to B\n", "from A to B, "));
    for (std::size_t at = 2; at + 1 < tour.size(); ++at) {
        // None of these is a knight's move from either neighbour of the right square.
        for (const referee::Cell wrong : {tour[at - 1], tour[at + 1], referee::Cell{9, 10}}) {
            const std::string spoilt =
                replaced(text, end + pair_name(tour[at]), end + pair_name(wrong));
            CAPTURE(spoilt);
            CHECK(verdicts_on(spoilt) == "invalid; ");
        }
    }
}

TEST_CASE("A square that differs from the next line's is a candidate if it is a knight's move") {
    const referee::Walk tour = rule_walk_from({0, 0});
    const std::string last = "at " + pair_name(tour.back()) + '\n';
    const std::string text = move_by_move(tour, "at A, first option B\n") + last;
    CHECK(verdicts_on(replaced(text, "option (1, 6)", "option (2, 3)")) == "ok 64; ");
    CHECK(verdicts_on(replaced(text, "option (1, 6)", "option (2, 2)")) == "invalid; ");
}

TEST_CASE("A square that differs from the last line's is no fault if it is a knight's move") {
    const std::string text = move_by_move(rule_walk_from({0, 0}), "from A to B\n");
    CHECK(verdicts_on(replaced(text, "from (1, 6)", "from (2, 5)")) == "ok 64; ");
    CHECK(verdicts_on(replaced(text, "from (1, 6)", "from (2, 6)")) == "invalid; ");
}

TEST_CASE("The verdict on a wrong target names its line, and guesses no cause") {
    CHECK(run("--check -", project_file("tests/samples/misjudged/list-with-a-wrong-target.txt"))
              .out ==
          "<stdin>:1: invalid: line 31 moves to \"7, 1\", but the next move is from \"7, 0\"\n");
}

TEST_CASE("An option that is mostly taken is no target") {
    const std::string text = move_by_move(rule_walk_from({0, 0}), "at A, options B (9, 9)\n");
    const std::string last = "at " + pair_name(rule_walk_from({0, 0}).back()) + '\n';
    CHECK(verdicts_on(replaced(text, "(3, 7) (9, 9)", "(9, 9) (3, 7)") + last) == "ok 64; ");
}

TEST_CASE("A square in two notations is not read from the middle of its line") {
    const std::string line =
        GENERATE("board[r][c] = (R, C)\n", "(R, C) = board[r][c]\n", "<r;c> R/C\n");
    const std::size_t length = GENERATE(24U, 64U);
    for_each_square(lab, [&](Square start) {
        referee::Walk walk = rule_walk_from(start);
        walk.resize(std::min(length, walk.size()));
        std::string text;
        for (const auto [row, col] : walk) {
            std::string entry = replaced(line, "board", "@");
            for (const auto& [name, value] :
                 {std::pair("r", row), {"c", col}, {"R", row + 1}, {"C", col + 1}})
                entry = replaced(entry, name, std::to_string(value));
            text += replaced(entry, "@", "board");
        }
        CAPTURE(text);
        CHECK(verdicts_on(text) == verdicts_on(plain(numbered(walk, 8))));
    });
}

TEST_CASE("A knight that goes to and fro is one invalid run") {
    const std::string line = GENERATE("B\n", "B ", "The knight goes from A to B\n");
    const std::size_t first_return = GENERATE(2U, 5U, 12U);
    referee::Walk walk = rule_walk_from({0, 0});
    walk.resize(first_return);
    for (const std::size_t length : {16U, 65U, 501U}) {
        while (walk.size() < length) walk.push_back(walk[walk.size() - 2]);
        CAPTURE(line, first_return, length);
        CHECK(verdicts_on(move_by_move(walk, line)) == "invalid; ");
    }
    CHECK(verdicts_on(project_file("src/lab/main.cpp") + move_by_move(walk, line)) == "invalid; ");
}

TEST_CASE("Two pairs that alternate in a table among code are no run") {
    CHECK(verdicts_on(project_file("src/lab/main.cpp") +
                      "bars = {0,4, 2,3, 0,4, 2,3, 0,4, 2,3, 0,4, 2,3, 0,4, 2,3};\n")
              .empty());
}

TEST_CASE("A run that starts on the last square of the run before is a run of its own") {
    referee::Walk first = rule_walk_from({1, 2});
    first.resize(12);
    const referee::Walk second = rule_walk_from({first.back().row, first.back().col});
    const auto line_of = [](const referee::Walk& walk) {
        return pair_name(walk[0]) + move_by_move(walk, " -> B") + '\n';
    };
    CHECK(verdicts_on("Run 1\n" + line_of(first) + "Run 2\n" + line_of(second)) ==
          "off-rule 12; ok 64; ");
}
