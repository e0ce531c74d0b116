// Rare layouts, each of which holds one branch of the finder in place.

#include <utility>

#include "support/catch.hpp"
#include "support/layouts.hpp"
#include "support/program.hpp"
#include "support/tours.hpp"

using namespace knights_tour;
using namespace support;

namespace {

referee::Walk first_squares(std::size_t squares) {
    referee::Walk walk = rule_walk_from({0, 0});
    walk.resize(squares);
    return walk;
}

/// Each row stands between `open` and `close`, with `between` between its cells.
std::string drawn(const referee::Walk& walk, const std::string& open, const std::string& between,
                  const std::string& close, const std::string& empty = "  ") {
    std::string text;
    for (const auto& row : numbered(walk, 8)) {
        for (std::size_t col = 0; col < row.size(); ++col)
            text +=
                (col == 0 ? open : between) + (row[col] == 0 ? empty : std::to_string(row[col]));
        text += close;
    }
    return text;
}

/// Each line has the name and eight squares.
std::string eight_to_a_line(const std::string& name, const referee::Walk& walk) {
    std::string text;
    for (std::size_t at = 0; at < walk.size(); ++at)
        text += (at % 8 == 0 ? '\n' + name : " ") + pair_name(walk[at]);
    return text;
}

}  // namespace

TEST_CASE("A list in other words does not hide a wrong step at the end of the one above") {
    referee::Walk wrong = first_squares(64);
    std::swap(wrong[61], wrong[62]);
    CHECK(verdicts_on(eight_to_a_line("Ann: ", wrong) +
                      eight_to_a_line("Bob: ", first_squares(64))) == "invalid; ok 64; ");
}

TEST_CASE("A knight that comes round again in the middle of a line makes one invalid run") {
    const referee::Walk tour = rule_walk_from({3, 2});  // It is closed.
    std::string text;
    for (std::size_t at = 0; at < 80; ++at) text += pair_name(tour[at % 64]) + ' ';
    CHECK(verdicts_on(text) == "invalid; ");
}

TEST_CASE("The vacant squares of a short walk are told from margins and padding") {
    const referee::Walk walk = first_squares(4);  // It never enters the last column.
    CHECK_THAT(run("--check -", drawn(walk, "[", "][", "]\n")).out,
               Has("off-rule: 4 of 64 squares"));
    CHECK_THAT(run("--check -", drawn(walk, "", ",", "\n", "")).out,
               Has("off-rule: 4 of 64 squares"));
    std::string ruled = drawn(first_squares(20), "| ", " | ", " |\n");
    ruled.insert(ruled.find('\n') + 1, "|||||||||\n");
    CHECK(verdicts_on(ruled) == "off-rule 20; ");
    const std::string padding = " |\n|  |  |  |  |  |  |  |  |\n";
    CHECK(verdicts_on(drawn(rule_walk_from({5, 4}), "| ", " | ", padding)) == "ok 60; ");
}

TEST_CASE("A whole grid on one line is no row of the grid below it") {
    const std::string line = "board = [" + drawn(rule_walk_from({3, 2}), "[", ", ", "], ") + "]\n";
    CHECK(verdicts_on(line + plain(numbered(first_squares(64), 8))) == "ok 64; ok 64; ");
}

TEST_CASE("A typed start above a grid that marks its start is no row") {
    const std::string grid = plain(numbered(first_squares(64), 8));
    CHECK(verdicts_on("1 1\n" + replaced(grid, " 1 ", " K ")) == "ok 64; ");
}

TEST_CASE("A word beside a count decides whether it gets a note") {
    const auto [lines, verdict] = GENERATE(table<std::string, std::string>({
        {"64 squares visited twice", "ok 60 noted; "},
        {"Visited count: 59", "ok 60 noted; "},
        {"60 squares visited\nThe horse made 64 moves", "ok 60 noted; "},
        {"60 squares visited\nThe horse likes 64 moves", "ok 60; "},
    }));
    CAPTURE(lines);
    CHECK(noted_verdicts_on(plain(numbered(rule_walk_from({5, 4}), 8)) + lines) == verdict);
}
