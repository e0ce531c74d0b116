// Each option, through the real binary.

#include "knights_tour/cli/options.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/referee.hpp"

using namespace support;

namespace {

referee::Walk walk_of(const Outcome& outcome) {
    return referee::walk_in(referee::read_grid(outcome.out));
}

}  // namespace

TEST_CASE("The help starts with examples and fits every option on one screen") {
    const Outcome help = run("--help");
    CHECK(help.code == 0);
    for (const char* arguments : {"access.txt -h", "help", "\"/?\""})
        CHECK(run(arguments).out == help.out);
    CHECK_THAT(help.out, StartsWith("Examples:"));
    CHECK(lines_of(help.out).size() <= 24);
    for (const std::string& line : lines_of(help.out)) CHECK(line.size() < 80);
    for (const auto& option : knights_tour::option_table()) {
        CHECK_THAT(help.out, Has(std::string(option.name)));
    }
    CHECK_THAT(run("--version").out, StartsWith("knights_tour 2."));
}

TEST_CASE("Options may come anywhere") {
    const std::string expected = run("access.txt 5 4 --ties first").out;
    CHECK(run("--ties first access.txt 5 4").out == expected);
    CHECK(run("access.txt 5 --ties=first 4").out == expected);
}

TEST_CASE("After two dashes nothing is an option") {
    write_scratch_file("--closed", project_file("data/access.txt"));
    CHECK(run("-- --closed 0 0").out == project_file("data/run-output.txt"));
    CHECK_THAT(run("--check -- --help").err, Has("--help: no such file"));
}

TEST_CASE("A size takes the place of the file") {
    CHECK(run("--size 8 0 0").out == run("access.txt 0 0").out);
    const referee::Grid grid = referee::read_grid(run("--size 5X6 4 5").out);
    CHECK((grid.size() == 5 && grid[4].size() == 6 && grid[4][5] == 1));
    CHECK(run("- 0 0", run("--size 7x8 --table").out).out == run("--size 7x8 0 0").out);
    CHECK_THAT(run("--size 1 0 0").out, EndsWith("1 square was visited\n"));
}

TEST_CASE("Where no tour exists the reason is given and no grid") {
    const auto [arguments, reason] = GENERATE(table<std::string, std::string>({
        {"--size 2x9 0 0", "cannot get from some squares to others"},
        {"--size 4 0 0", "from any start"},
        {"--size 5 0 1", "corners' colour. A start that works is row 0, column 0."},
        {"--size 3x7 d2", "A start that works is a3."},
        {"--size 9x4 0 1", "two inner columns"},
        {"--size 9999 0 0 --closed", "odd number of squares. Without --closed"},
        {"--size 4x9 0 0 --closed", "two inner rows"},
        {"--size 3x8 0 0 --closed", "none that closes"},
    }));
    const Outcome outcome = run(arguments);
    CHECK(outcome.code == 1);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, Has("tour exists") && Has(reason));
}

TEST_CASE("A closed tour and a repaired tour say so") {
    const Outcome closed = run("access.txt 0 0 --closed");
    CHECK(referee::is_move(walk_of(closed).back(), {0, 0}));
    CHECK_THAT(closed.out, EndsWith("64 squares were visited\nThe tour is closed\n"));
    CHECK_THAT(run("--size 3x8 0 3").out,
               EndsWith("The tour was repaired, so some moves leave the accessibility rule\n"));
}

TEST_CASE("A tie rule makes one plain walk even where no tour exists") {
    const Outcome dead_end = run("access.txt 5 4 --ties first");
    CHECK(dead_end.code == 1);
    CHECK(walk_of(dead_end).size() == 60);
    CHECK(walk_of(run("access.txt 5 4 --ties lookahead")).size() == 64);
    CHECK(walk_of(run("--size 3 0 0 --ties farthest")).size() == 8);
}

TEST_CASE("Each seed gives its own tour and always the same one") {
    const std::string command =
        GENERATE("access.txt 0 0 --seed ", "access.txt 0 0 --ties random --seed ");
    std::set<std::string> tours{run("access.txt 0 0").out};
    for (const char* seed : {"0", "1", "2", "18446744073709551615"}) {
        CHECK(tours.insert(run(command + seed).out).second);
        CHECK_FALSE(tours.insert(run(command + seed).out).second);
    }
}

TEST_CASE("An explanation comes before the same grid") {
    const std::string command =
        GENERATE("access.txt 0 0", "--size 5x6 2 1", "access.txt e4 --seed 3");
    CHECK_THAT(run(command + " --explain").out, StartsWith("move") && EndsWith(run(command).out));
}

TEST_CASE("A moved centre is described without negative numbers") {
    CHECK_THAT(run("--size 120 0 0 --seed 3 --explain").out,
               StartsWith("Farthest is measured from a centre moved 16 up and "));
}

TEST_CASE("All starts are counted and succeed only together") {
    const auto [arguments, code, ending] = GENERATE(table<std::string, int, std::string>({
        {"access.txt --ties first", 1, "63 of 64 starts give a full tour\n4 of those are closed\n"},
        {"access.txt --closed --seed 5", 0,
         "64 of 64 starts give a full tour\n64 of those are closed\n"},
        {"--size 5", 1,
         "4  25   0  25   0  25\n\n13 of 25 starts give a full tour\n0 of those are closed\n"},
    }));
    const Outcome outcome = run("--all " + arguments);
    CHECK(outcome.code == code);
    CHECK_THAT(outcome.out, EndsWith(ending));
}

TEST_CASE("A notation changes the names and not the tour") {
    const referee::Walk walk = walk_of(run("access.txt 4 4"));
    CHECK(walk_of(run("access.txt 5 5 --notation one")) == walk);
    CHECK(walk_of(run("access.txt e4 --notation chess")) == walk);
    CHECK_THAT(run("access.txt E4").out, StartsWith("    a   b") && Has("\n\n8 "));
}

TEST_CASE("A list of moves or a picture leaves the count to standard error") {
    std::string expected;
    for (const referee::Cell cell : walk_of(run("access.txt 0 0 --closed"))) {
        expected += std::to_string(cell.row) + ' ' + std::to_string(cell.col) + '\n';
    }
    const Outcome moves = run("access.txt 0 0 --closed --format moves");
    const Outcome picture = run("access.txt 0 0 --closed --format svg");
    CHECK(moves.out == expected);
    CHECK_THAT(picture.out, EndsWith("</svg>\n"));
    CHECK(moves.err == "64 squares were visited\nThe tour is closed\n");
    CHECK(picture.err == moves.err);
    CHECK_THAT(run("access.txt a8 --format moves").out, StartsWith("a8\nc7\n"));
}

TEST_CASE("Bad arguments say what was expected") {
    const auto [arguments, cause] = GENERATE(table<std::string, std::string>({
        {"", "expected a table file or --size"},
        {"access.txt 0", "expected a start square"},
        {"access.txt 0 0 0", "unexpected \"0\""},
        {"access.txt 8 8", "rows and columns run from 0 to 7. To count from 1, add --notation one"},
        {"access.txt -1 0", "run from 0 to 7"},
        {"access.txt 0 0 --fast", "the options are --size --closed"},
        {"access.txt 0 0 --ties best", "farthest|first|lookahead|random"},
        {"access.txt 0 0 --format", "grid|moves|svg"},
        {"access.txt 0 0 --seed -1", "a whole number"},
        {"--size 10001 0 0", "from 1 to 10000"},
        {"--size 0x5 0 0", "from 1 to 10000"},
        {"--size 5x 0 0", "ROWSxCOLS"},
        {"--size 27 a1", "26 columns"},
        {"--size 101x100 --all", "up to 10000 squares"},
        {"--size 3x501 0 0 --format svg", "up to 500"},
        {"--check", "needs a file"},
        {"access.txt 0 0 --size 8", "--size cannot be used with a table file"},
        {"access.txt 0 0 --all", "--all cannot be used with a start square"},
        {"access.txt 0 0 --closed --ties first", "--ties first cannot be used with --closed"},
        {"access.txt 0 0 --ties first --seed 1", "--seed 1 cannot be used with --ties first"},
        {"access.txt 0 0 --explain --format svg", "--explain cannot be used with --format svg"},
        {"access.txt e4 --notation one", "--notation one cannot be used with the chess square"},
        {"access.txt --table --closed", "--table cannot be used with --closed"},
        {"access.txt --check --all", "--check cannot be used with --all"},
        {"access.txt --check --format svg", "--check cannot be used with --format svg"},
        {"access.txt --check --format csv --explain", "--explain cannot be used with --format csv"},
        {"access.txt 0 0 --format csv", "needs --check"},
        {"access.txt 0 0 --format excel", "--format excel is for grading"},
        {"--size 5 --size 6 0 0", "--size 5 cannot be used with --size 6"},
    }));
    const Outcome outcome = run(arguments);
    CHECK_THAT(outcome.err, Has(cause));
    CHECK(outcome.code == 2);
    CHECK(outcome.out.empty());
}
