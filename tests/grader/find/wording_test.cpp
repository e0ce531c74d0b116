#include "knights_tour/grader/find/counts/wording.hpp"
#include "support/catch.hpp"
#include "support/grading.hpp"
#include "support/layouts.hpp"

using namespace support;
using namespace knights_tour;

namespace {

/// `text` starts with a grid's last line.
int claimed_below(const std::string& text) {
    const std::string line = text.substr(0, text.find('\n'));
    for (const Count& count :
         counts_beside(text, {line.size(), text.size()}, Direction::down, line)) {
        if (count.is_plain()) return count.claim.count;
    }
    return 0;
}

}  // namespace

TEST_CASE("A count is found in the usual wordings") {
    const std::string line =
        GENERATE("60 squares were visited", "Moves made: 60", "The tour ended with 60 moves.",
                 "Visited 60 out of the 64 squares", "Visited: 60/64", "Tour length = 60",
                 "4 squares were not visited, 60 squares were", "60 locations were visited");
    CAPTURE(line);
    CHECK(claim_in(line).value_or(Claim{}).count == 60);
}

TEST_CASE("Other numbers are not counts") {
    const std::string line =
        GENERATE("Took 15 ms", "Start: 5 4", "4 squares left", "Goal: 64 squares",
                 "The board has 64 squares", "Last visited: 4 0",
                 "The knight could not visit all 64 squares");
    CAPTURE(line);
    CHECK_FALSE(claim_in(line).has_value());
}

TEST_CASE("The whole that a share is taken of is no count") {
    const std::string share =
        GENERATE("93.75% of the", "93,75 % of", "94% of all", "94 percent of the", "most of the",
                 "93.75% of a total of", "sixty of the board's", "94% of its", "94% of those",
                 "94% of the entire board of", "half the entire board of", "almost all of the");
    CAPTURE(share);
    CHECK_FALSE(claim_in("Visited " + share + " 64 squares").has_value());
    CHECK_FALSE(claim_in(share + " 64 squares were visited").has_value());
}

TEST_CASE("All of a whole is a count") {
    const std::string all =
        GENERATE("all of the", "100% of the", "100.00% of", "100 percent of the",
                 "every one of the", "each of the", "a total of", "each one of the",
                 "the whole of the", "the entire board of", "the full grid of", "all of its");
    CAPTURE(all);
    CHECK(claim_in("Visited " + all + " 64 squares").value_or(Claim{}).count == 64);
}

TEST_CASE("An unknown word before \"of\" costs a note, and a known share costs nothing") {
    const auto [line, expected] = GENERATE(table<std::string, std::string>({
        {"Visited the totality of the 64 squares", "ok 60 noted; "},
        {"Visited every single one of the 64 squares", "ok 60 noted; "},
        {"Visited 94% of those 64 squares", "ok 60 noted; "},
        {"Squares visited on a board of 64: 62", "ok 60 noted; "},
        {"Squares visited on a board of 64: 60", "ok 60; "},
        {"Visited 60 squares on a board of 64 squares", "ok 60; "},
        {"Visited most of its 64 squares", "ok 60; "},
        {"Did not visit the entire board of 64 squares", "ok 60; "},
    }));
    const std::string grid = project_file("tests/samples/misjudged/count-of-each-one.txt");
    CAPTURE(line);
    CHECK(noted_verdicts_on(grid.substr(0, grid.find("Visited")) + line) == expected);
}

TEST_CASE("A false count of visits accuses only behind known words, and else gets a note") {
    const auto [line, expected] = GENERATE(table<std::string, std::string>({
        {"A horse visited exactly N squares", "invalid; "},
        {"There were N squares visited", "invalid; "},
        {"Done and the program visited N squares", "invalid; "},
        {"Success: the algorithm visited each of the N squares", "invalid; "},
        {"Congratulations your solver visited N", "invalid; "},
        {"Visited all N squares: true", "invalid; "},
        {"Visited all N squares: false", "ok 60 noted; "},
        {"It got stuck before it visited all N squares", "ok 60 noted; "},
        {"Sir Gallop visited N squares", "ok 60 noted; "},
        {"Sixty of N squares were visited", "ok 60 noted; "},
        {"Max squares visited: N", "ok 60 noted; "},
    }));
    const std::string text = project_file("tests/samples/misjudged/count-by-a-horse.txt");
    const std::string grid = text.substr(0, text.find("The horse"));
    CAPTURE(line);
    CHECK(noted_verdicts_on(grid + replaced(line, "N", "64")) == expected);
    CHECK(noted_verdicts_on(grid + replaced(line, "N", "60")) == "ok 60; ");
}

TEST_CASE("A number that may be a whole does not excuse a false count") {
    const std::string title = "Knight on a board of 64 squares\n";
    CHECK(noted_verdicts_on(title + good_run()) == "ok 64; ");
    CHECK(verdicts_on(title + replaced(good_run(), "64 squares", "62 squares")) == "invalid; ");
}

TEST_CASE("A count may have thousands separators") {
    CHECK(claim_in("1,000,000 squares were visited").value_or(Claim{}).count == 1'000'000);
}

TEST_CASE("A count of moves may leave out the start") {
    CHECK(Claim{63, Unit::moves}.fits(64));
    CHECK(Claim{64, Unit::moves}.fits(64));
    CHECK_FALSE(Claim{62, Unit::moves}.fits(64));
    CHECK_FALSE(Claim{63, Unit::squares}.fits(64));
}

TEST_CASE("A count belongs to a grid only until its comment ends or another run begins") {
    CHECK(claimed_below("// 5 9 2\n//\n// 60 squares\n") == 60);
    CHECK(claimed_below("// 5 9 2\nint moves = 60\n") == 0);
    CHECK(claimed_below("5 9 2\n*/\n// 60 squares\n") == 0);
    CHECK(claimed_below("5 9 2\n\nRun 2, 60 squares\n") == 0);
}
