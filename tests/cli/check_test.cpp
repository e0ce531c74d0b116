// Checking hand-ins, through the real binary.

#include "knights_tour/output/notation.hpp"
#include "support/catch.hpp"
#include "support/layouts.hpp"
#include "support/program.hpp"
#include "support/tours.hpp"

using namespace knights_tour;
using namespace support;

namespace {

std::string random_command(Random& random) {
    const Size size = random_size(random, 1, 14);
    const auto style = static_cast<std::size_t>(random.below(3));
    const Notation notation(static_cast<Style>(style), size);
    std::string command = "--size " + to_string(size) + " --notation " +
                          std::array{"zero ", "one ", "chess "}[style] +
                          notation.brief(random_square(random, size), ' ');
    command += one_of(random, {"", " --closed", " --seed 7", " --ties first", " --ties farthest",
                               " --ties lookahead", " --ties random"});
    return command + one_of(random, {"", " --explain"});
}

std::string right_verdict(const std::string& output) {
    const std::size_t explanation_end = output.rfind("move", 0) == 0 ? output.find("\n\n") + 2 : 0;
    const referee::Grid grid = referee::read_grid(output.substr(explanation_end));
    const referee::Walk walk = referee::walk_in(grid);
    const auto rows = static_cast<int>(grid.size());
    const auto cols = static_cast<int>(grid[0].size());
    const bool keeps_rule = referee::first_break(walk, referee::true_counts(rows, cols)) == 0;
    return (keeps_rule ? ": ok: " : ": off-rule: ") + std::to_string(walk.size()) + " of " +
           std::to_string(rows * cols) + " square";
}

/// Writes another number on one square of a printed grid whose cells are four wide.
std::string corrupted(const std::string& output, Size size, Random& random) {
    const Square square = random_square(random, size);
    const int line_length = 1 + 4 * size.cols + 1;
    const int offset = (square.row + 1) * line_length + 1 + 1 + 4 * square.col;
    const auto at = static_cast<std::size_t>(offset);
    const std::string number =
        std::to_string((std::stoi(output.substr(at, 4)) + 1 + random.below(99)) % 100);
    return std::string(output).replace(at, 4, std::string(4 - number.size(), ' ') + number);
}

}  // namespace

TEST_CASE("Each sample hand-in gets its verdict") {
    const auto [name, code, verdict] = GENERATE(table<std::string, int, std::string>({
        {"lab-layout", 0, ":3: ok: 64 of 64 squares, open\n"},
        {"dead-end", 0, ":1: ok: 60 of 64 squares, open, no move left\n"},
        {"closed-from-zero", 0, ":1: ok: 64 of 64 squares, closed\n"},
        {"framed-6x6", 0, ":2: ok: 36 of 36 squares"},
        {"list-5x5", 0, ":1: ok: 25 of 25 squares"},
        {"never-reduced", 1,
         ":1: off-rule: 64 of 64 squares, closed; move 13 takes row 0, column 2 "
         "(accessibility 3) and passes over row 4, column 0 (accessibility 2); 4 moves off the "
         "rule in all; check that each visit lowers the counts around it and does not raise them; "
         "the walk fits a table that was never reduced\n"},
        {"stops-early", 1, ":1: off-rule: 63 of 64 squares, open; stops at row 3, column 5 while"},
        {"false-count", 1, ":1: invalid: the text claims 64 squares, but the grid shows 60"},
        {"not-a-move", 1, ":1: invalid: 11 to 12 is no knight's move, from row 6, column 4"},
        {"number-twice", 1,
         ":1: invalid: 62 appears twice, at row 1, column 7 and at row 2, column 3; 19 is missing"},
    }));
    const Outcome outcome = run("--check " + name + ".txt");
    CHECK(outcome.code == code);
    CHECK_THAT(outcome.out, StartsWith(name + ".txt" + verdict));
    CHECK(lines_of(outcome.out).size() == 1);
    CHECK(outcome.err.empty());
}

TEST_CASE("Runs in a source file get a line each and then a total") {
    const auto lines = lines_of(run("--check runs-in-source.txt --notation chess").out);
    REQUIRE(lines.size() == 3);
    CHECK_THAT(lines[0], Has(":17: off-rule: 41 of 64 squares, open; move 4 takes d6"));
    CHECK_THAT(lines[1], Has(":28: ok: 64 of 64"));
    CHECK(lines[2] == "2 runs: 1 ok, 1 off-rule, 0 invalid");
}

TEST_CASE("A file that is missing or holds no run does not stop the others") {
    const Outcome outcome = run("--check nowhere.txt dead-end.txt access.txt lab-layout.txt");
    CHECK(outcome.code == 2);
    CHECK_THAT(outcome.out, EndsWith("2 runs: 2 ok, 0 off-rule, 0 invalid; 2 files not checked\n"));
    CHECK_THAT(outcome.err, Has("nowhere.txt: no such file") && Has("access.txt: no run found"));
}

TEST_CASE("Numbers that cannot be read are reported with their line beside the other verdicts") {
    const std::string good = project_file("data/run-output.txt");
    const Outcome outcome = run(
        "--check -", good + replaced(project_file("tests/samples/runs/dead-end.txt"), "  ", ""));
    CHECK(outcome.code == 2);
    CHECK_THAT(outcome.out, Has(":3: ok: 64"));
    CHECK_THAT(outcome.err, Has("line 13: these numbers seem meant as a run"));
}

TEST_CASE("A hand-in saved as UTF-16 is checked") {
    std::string bytes = "\xFF\xFE";
    for (const char c : replaced(run("access.txt 0 0").out, "\n", "\r\n")) bytes += {c, '\0'};
    CHECK(run("--check -", bytes).out == "<stdin>:3: ok: 64 of 64 squares, open\n");
}

TEST_CASE("Whatever the program prints gets the verdict that the referee gives it") {
    Random random(Seed{7});
    int printed = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const std::string command = random_command(random);
        CAPTURE(command);
        const Outcome tour = run(command);
        if (tour.out.empty()) {
            CHECK(tour.code == 1);
            CHECK_THAT(tour.err, Has("tour exists"));
            continue;
        }
        ++printed;
        const Outcome outcome = run("--check -", tour.out);
        CHECK_THAT(outcome.out, Has(right_verdict(tour.out)));
        CHECK(lines_of(outcome.out).size() == 1);

        const std::string size = command.substr(0, command.find(" --notation"));
        const std::string list = run(replaced(command, " --explain", "") + " --format moves").out;
        CHECK_THAT(run("--check - " + size, list).out, Has(right_verdict(tour.out)));
    }
    CHECK(printed > 150);
}

TEST_CASE("The squares left at a dead end are no list of moves") {
    const std::string command =
        GENERATE("--size 108x8 16 0 --ties random --seed 41", "--size 4x9 e3 --ties farthest",
                 "--size 4x11 j3 --ties first", "--size 26x1 22 0 --ties first");
    CHECK_THAT(run("--check -", run(command + " --explain").out).out,
               EndsWith(" squares, open, no move left\n"));
}

TEST_CASE("A tiny grid is not read as a list of squares") {
    const std::string size = GENERATE("2x3", "2x4");
    CHECK_THAT(run("--check -", run("--size " + size + " 2 1 --notation one --ties first").out).out,
               StartsWith("<stdin>:3: ok: 2 of "));
}

TEST_CASE("One corrupted cell makes a run invalid") {
    Random random(Seed{8});
    for (int board = 0; board < 20; ++board) {
        const Size size = random_size(random, 4, 9);
        const std::string output = run("--size " + to_string(size) + " 0 0 --ties first").out;
        std::string hand_in;
        for (int copy = 0; copy < 50; ++copy) hand_in += corrupted(output, size, random);
        CAPTURE(size);
        CHECK_THAT(run("--check -", hand_in).out,
                   EndsWith("50 runs: 0 ok, 0 off-rule, 50 invalid\n"));
    }
}

TEST_CASE("The program's own 1000x1000 output checks") {
    REQUIRE(run("--size 1000 0 0 >large.txt").code == 0);
    CHECK(run("--check large.txt").out == "large.txt:3: ok: 1000000 of 1000000 squares, open\n");
}

#ifdef __linux__
TEST_CASE("Control characters in a file name are escaped") {
    write_scratch_file("a\x1B[2J\nb", run("access.txt 0 0").out);
    CHECK_THAT(run("--check 'a\x1B[2J\nb'").out, StartsWith("a\\x1b[2J\\x0ab:3: ok"));
}
#endif
