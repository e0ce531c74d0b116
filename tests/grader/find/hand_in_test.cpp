// Each kind of hand-in that the reader knows.

#include "support/catch.hpp"
#include "support/layouts.hpp"
#include "support/program.hpp"
#include "support/tours.hpp"

using namespace knights_tour;
using namespace support;
using std::to_string;

namespace {

const Square to_open_tour{0, 0};
const Square to_closed_tour{3, 2};
const Square to_dead_end{5, 4};

std::string verdict_ok(const referee::Walk& walk) { return "ok " + to_string(walk.size()) + "; "; }

/// `word` gives what is printed for each number, and for the 0 of a square not visited.
template <typename Word>
std::string grid_with(const referee::Walk& walk, Word word) {
    std::string text;
    for (const auto& row : numbered(walk, 8)) {
        for (const int number : row) text += ' ' + word(number);
        text += '\n';
    }
    return text;
}

std::string plain_grid(const referee::Walk& walk) { return plain(numbered(walk, 8)); }

std::string chess_name(referee::Cell cell) {
    return static_cast<char>('a' + cell.col) + to_string(8 - cell.row);
}

std::string chess_list(const referee::Walk& walk, const std::string& between) {
    std::string text;
    for (const referee::Cell cell : walk) text += chess_name(cell) + between;
    return text + '\n';
}

}  // namespace

TEST_CASE("A board printed after each move is one run, also where a mark shows the knight") {
    const referee::Walk walk = rule_walk_from(GENERATE(to_open_tour, to_closed_tour, to_dead_end));
    const std::string empty = GENERATE("0", ".", "*");
    const std::string knight = GENERATE("", "K", "X");
    const std::string between = GENERATE("", "\n", "N squares were visited\n", "Accessibility\nT");
    std::string text;
    for (auto end = walk.begin() + 1; end <= walk.end(); ++end) {
        const auto last = static_cast<int>(end - walk.begin());
        text += grid_with({walk.begin(), end}, [&](int number) {
            return number == 0                         ? empty
                   : number == last && !knight.empty() ? knight
                                                       : to_string(number);
        });
        text +=
            replaced(replaced(between, "N", to_string(last)), "T", project_file("data/access.txt"));
    }
    CAPTURE(walk.size(), empty, knight, between);
    CHECK(verdicts_on(text) == verdict_ok(walk));
}

TEST_CASE("Two runs of which one stops early are not states of one board") {
    const referee::Walk walk = rule_walk_from(to_open_tour);
    CHECK(verdicts_on(plain_grid({walk.begin(), walk.end() - 1}) + '\n' + plain_grid(walk)) ==
          "off-rule 63; ok 64; ");
}

TEST_CASE("A lone mark is the start or the end if it is a move from there") {
    const referee::Walk walk = rule_walk_from(GENERATE(to_open_tour, to_closed_tour, to_dead_end));
    const std::string mark = GENERATE("K", "-1", "end", "*");
    const auto length = static_cast<int>(walk.size());
    const auto with_mark = [&](int marked, int less) {
        return grid_with(walk, [&](int number) {
            return number == marked ? mark : number == 0 ? "." : to_string(number - less);
        });
    };
    CAPTURE(length, mark);
    CHECK(verdicts_on(with_mark(1, 1)) == verdict_ok(walk));
    CHECK(verdicts_on(with_mark(1, 0)) == verdict_ok(walk));
    CHECK(verdicts_on(with_mark(length, 0) + to_string(length) + " squares visited") ==
          verdict_ok(walk));
    CHECK(verdicts_on(with_mark(30, 0)) == "invalid; ");
}

TEST_CASE("A run numbered from 0 may mark its empty squares with two dashes") {
    const auto from_zero = [](int number) { return number == 0 ? "--" : to_string(number - 1); };
    const referee::Walk walk = rule_walk_from(to_dead_end);
    CHECK(verdicts_on(grid_with(walk, from_zero)) == "ok 60; ");
    CHECK(verdicts_on(grid_with(walk, from_zero) + "58 squares were visited") == "invalid; ");
    const auto astray = [&](int number) { return from_zero(number == 1 ? 0 : number); };
    CHECK(
        verdicts_on(grid_with(walk, astray).replace(grid_with(walk, astray).find("--"), 2, "0")) ==
        "invalid; ");
}

TEST_CASE("A row of marks is empty squares if a square board lacks it, and else a ruled line") {
    const std::string mark = GENERATE(" .", " --");
    const auto line_of = [&mark](int marks) {
        return replaced(std::string(static_cast<std::size_t>(marks), 'x'), "x", mark) + '\n';
    };
    const std::string grid = plain(grid_of(Knight(Board({7, 8}), {0, 0}).walk()));
    CHECK(verdicts_on(grid + line_of(8)) == "off-rule 56; ");
    CHECK(verdicts_on(line_of(8) + grid) == "off-rule 56; ");
    CHECK(verdicts_on(line_of(8) + grid + line_of(8)) == "ok 56; ");
    CHECK(verdicts_on(grid + line_of(9)) == "ok 56; ");
}

TEST_CASE("A border around the board is dropped") {
    const referee::Walk walk = rule_walk_from(GENERATE(to_open_tour, to_dead_end));
    const std::string border = GENERATE(" 0", " -1", " 99");
    std::string line;
    for (int col = 0; col < 12; ++col) line += border;
    std::string text = line + '\n' + line + '\n';
    for (const std::string& row : lines_of(plain_grid(walk)))
        text.append(border).append(border).append(row).append(border).append(border) += '\n';
    CHECK(verdicts_on(text + line + '\n' + line) == verdict_ok(walk));
}

TEST_CASE("An array of 9x9 counted from 1 is the lab's board however short the walk") {
    const referee::Walk walk = rule_walk_from(to_dead_end);
    std::string text = "0 0 0 0 0 0 0 0 0\n";
    for (const std::string& row : lines_of(plain_grid({walk.begin(), walk.begin() + 6})))
        text += '0' + row + '\n';
    CHECK_THAT(run("--check -", text).out, Has("off-rule: 6 of 64 squares"));
}

TEST_CASE("Text may share a line with the first or the last row") {
    std::string grid = plain_grid(rule_walk_from(to_dead_end));
    grid.pop_back();
    CHECK(verdicts_on("Row (0-7): 5 Column (0-7): 4" + grid) == "ok 60; ");
    CHECK(verdicts_on("2026 3 14 10 42 7 5 4\n" + grid) == "ok 60; ");
    CHECK(verdicts_on(grid + "  60 squares were visited") == "ok 60; ");
    CHECK(verdicts_on(grid + "  64 squares were visited") == "invalid; ");
    CHECK(verdicts_on(grid + "Squares visited: 64") == "invalid; ");
    CHECK(verdicts_on(replaced(grid, " 60 ", " [60] ")) == "ok 60; ");
}

TEST_CASE("A list may name each square twice, or its start in other words") {
    const referee::Walk walk = rule_walk_from(GENERATE(to_open_tour, to_dead_end));
    std::string sentences;
    std::string game;
    std::string columns;
    std::string after_start =
        "Start: " + to_string(walk[0].row) + ' ' + to_string(walk[0].col) + '\n';
    for (std::size_t at = 1; at < walk.size(); ++at) {
        sentences += "Move " + to_string(at) + ": from " + pair_name(walk[at - 1]) + " to " +
                     pair_name(walk[at]) + '\n';
        game += to_string(at) + ". N" + chess_name(walk[at - 1]) + '-' + chess_name(walk[at]) + ' ';
        after_start += "Moved to " + pair_name(walk[at]) + '\n';
    }
    for (std::size_t at = 0; at < walk.size(); ++at) {
        columns +=
            to_string(at) + ' ' + to_string(walk[at].row) + ' ' + to_string(walk[at].col) + '\n';
    }
    for (const std::string& text : {sentences, game, columns, after_start})
        CHECK(verdicts_on(text) == verdict_ok(walk));
}

TEST_CASE("A last square that repeats the first closes the tour only if it is a move") {
    const referee::Walk closed = rule_walk_from(to_closed_tour);
    const referee::Walk open = rule_walk_from(to_open_tour);
    CHECK(verdicts_on(chess_list(closed, " ") + chess_name(closed[0])) == "ok 64; ");
    CHECK(verdicts_on(chess_list(open, " ") + chess_name(open[0])) == "invalid; ");
}

TEST_CASE("Lists with nothing between them are told apart") {
    const std::string between = GENERATE(" ", "\n");
    const std::string first = chess_list(rule_walk_from(to_dead_end), between);
    CHECK(verdicts_on(first.substr(0, first.size() - 1) +
                      chess_list(rule_walk_from(to_open_tour), between)) == "ok 60; ok 64; ");
}

TEST_CASE("A list and a grid of the same walk are one run") {
    const referee::Walk walk = rule_walk_from(to_dead_end);
    CHECK(verdicts_on(chess_list(walk, " ") + plain_grid(walk)) == "ok 60; ");
    CHECK(verdicts_on("Visited: 64\n" + chess_list(walk, " ") + plain_grid(walk)) == "invalid; ");
    CHECK(verdicts_on(chess_list(rule_walk_from(to_open_tour), " ") + plain_grid(walk)) ==
          "ok 64; ok 60; ");
}

TEST_CASE("A grid without moves is a broken run only by a count or by having each number once") {
    const referee::Walk walk = rule_walk_from(to_open_tour);
    const std::string scrambled =
        grid_with(walk, [](int number) { return to_string(number * 22 % 65); });
    const std::string ones = grid_with(walk, [](int) { return std::string("1"); });
    const std::string count = "64 squares were visited\n";
    CHECK(verdicts_on(scrambled) == "invalid; ");
    CHECK(verdicts_on("next = [\n" + scrambled + "]\n").empty());
    CHECK(verdicts_on(ones).empty());
    CHECK(verdicts_on(ones + count) == "invalid; ");
    CHECK(verdicts_on(project_file("data/access.txt") + count).empty());
    CHECK(verdicts_on(plain_grid(walk) + "Visited flags\n" + ones + count) == "ok 64; ");
    CHECK(verdicts_on("Score: 120  Moves: 12\n2 4 0 0\n8 16 2 0\n32 4 0 0\n2 2 0 64\n").empty());
}

TEST_CASE("A count that is in doubt is not held against a run") {
    const std::string line =
        GENERATE("Total squares: 64", "Tied moves: 21", "Best so far: 64 squares",
                 "Average: 52.3 moves", "93% visited", "Not all 64 squares were visited",
                 "The knight should have visited 64 squares", "Corner squares visited: 3",
                 "Backtracked 12 steps", "8x8, 64 squares", "59 squares were visited",
                 "print(\"64 squares were visited\")");
    const std::string grid = plain_grid(rule_walk_from(to_dead_end));
    CAPTURE(line);
    CHECK(verdicts_on(grid + line) == "ok 60; ");
    CHECK(verdicts_on(line + '\n' + grid) == "ok 60; ");
}

TEST_CASE("A plain false count is held against a run unless another count fits") {
    const std::string line = GENERATE(
        "Number of squares visited: 64", "Successfully visited all 64 squares!", "Total moves: 64",
        "A knight visited 64 squares", "Visited 64/64", "The knight made a total of 64 moves",
        "Start: (5, 4), squares visited: 64", "No more moves. 64 squares were visited");
    const std::string grid = plain_grid(rule_walk_from(to_dead_end));
    CAPTURE(line);
    CHECK(verdicts_on(grid + line) == "invalid; ");
    CHECK(verdicts_on(line + '\n' + grid) == "invalid; ");
    CHECK(verdicts_on(grid + line + "\n4 squares left") == "ok 60; ");
    CHECK(verdicts_on("/*\n" + grid + "*/\n" + line) == "ok 60; ");
}

TEST_CASE("A line for each start is a summary and no count of the run beside it") {
    const std::string form =
        GENERATE("Start (R,C): N squares visited\n", "From R C the knight made N moves\n");
    std::string summary;
    for_each_square(lab, [&](Square start) {
        summary +=
            replaced(replaced(replaced(form, "R", to_string(start.row)), "C", to_string(start.col)),
                     "N", to_string(40 + start.col));
    });
    const std::string grid = plain_grid(rule_walk_from(to_open_tour));
    CHECK(verdicts_on(summary + "Best:\n" + grid) == "ok 64; ");
    CHECK(verdicts_on(grid + summary) == "ok 64; ");
    CHECK(verdicts_on(summary + grid + "50 squares were visited") == "invalid; ");
}

TEST_CASE("A list may name the options before each choice") {
    const bool is_turned = GENERATE(false, true);
    referee::Walk walk = rule_walk_from(to_dead_end);
    walk.resize(GENERATE(12U, 20U, 31U));
    std::string text;
    for (std::size_t at = 1; at < walk.size(); ++at) {
        text += "At " + pair_name(walk[at - 1]) + ", options:";
        for (const Move move : all_moves) {
            const Square to =
                Square{walk[at - 1].row, walk[at - 1].col} + (is_turned ? opposite(move) : move);
            if (lab.contains(to)) text += ' ' + pair_name({to.row, to.col});
        }
        text += " chose " + pair_name(walk[at]) + '\n';
    }
    CHECK_THAT(run("--check -", text).out, Has("open; stops at row " + to_string(walk.back().row) +
                                               ", column " + to_string(walk.back().col)));
}

TEST_CASE("A count between two runs serves only one") {
    const std::string sixty = plain_grid(rule_walk_from(to_dead_end));
    const std::string full = plain_grid(rule_walk_from(to_open_tour));
    CHECK(verdicts_on(sixty + "Moves: 64\n" + full) == "ok 60; ok 64; ");
    CHECK(verdicts_on(sixty + "Moves: 64\n" + full + "Moves: 64\n") == "invalid; ok 64; ");
    CHECK(verdicts_on(sixty + "\nMoves: 60\n" + sixty + "\nMoves: 64\n") == "ok 60; invalid; ");
    CHECK(verdicts_on("Moves: 64\n" + sixty + "Moves: 60\n" + sixty) == "invalid; ok 60; ");
}

TEST_CASE("Two runs side by side are reported as unread and not accused") {
    const auto left = lines_of(plain_grid(rule_walk_from(to_dead_end)));
    const auto right = lines_of(plain_grid(rule_walk_from(to_open_tour)));
    std::string text;
    for (std::size_t row = 0; row < left.size(); ++row)
        text += left[row] + "    " + right[row] + '\n';
    CHECK(verdicts_on(text) == "unread; ");
}
