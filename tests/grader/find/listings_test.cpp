// Runs whose lines are numbered, as an editor or "cat -n" shows them.

#include "knights_tour/grader/find/find.hpp"
#include "support/catch.hpp"
#include "support/layouts.hpp"
#include "support/program.hpp"
#include "support/tours.hpp"

using namespace knights_tour;
using namespace support;

namespace {

/// In `prefix`, '@' stands for the line's number.
std::string with_line_numbers(const std::string& text, int number,
                              const std::string& prefix = "    @\t") {
    std::string numbered_text;
    for (const std::string& line : lines_of(text))
        numbered_text += replaced(prefix, "@", std::to_string(number++)) + line + '\n';
    return numbered_text;
}

std::string lines_of_prose(int count) {
    return replaced(std::string(static_cast<std::size_t>(count), 'a'), "a", "a\n");
}

bool keeps_its_numbers(const std::string& text) { return without_line_numbers(text) == text; }

}  // namespace

TEST_CASE("Our own output keeps its verdict with line numbers in front") {
    const int first = GENERATE(1, 41);
    const std::string arguments =
        GENERATE("access.txt 0 0", "access.txt e4", "access.txt 5 4 --ties first",
                 "--size 5 1 1 --notation one", "--size 12 3 3");
    const std::string text = run(arguments).out;
    CAPTURE(arguments, first);
    CHECK_THAT(verdicts_on(text), StartsWith("ok "));
    CHECK(verdicts_on(with_line_numbers(text, first)) == verdicts_on(text));
    CHECK(verdicts_on(with_line_numbers(replaced(text, " 17", " 18"), first)) == "invalid; ");
}

TEST_CASE("A framed, spaced or commented board is judged as it is without its line numbers") {
    const std::string prefix = GENERATE("    @\t", "@ ", "@:", "\t@: ", "@ | ");
    const std::string line_end = GENERATE("\n+---+---+\n", "\n\n", "\n//\n// ", "\n#\n# ");
    const std::string grid = '\n' + plain(numbered(rule_walk_from({5, 4}), 8));
    const std::string text = with_line_numbers(replaced(grid, "\n", line_end), 95, prefix);
    CAPTURE(text);
    CHECK(verdicts_on(text) == "ok 60; ");
    CHECK(verdicts_on(replaced(text, " 17", " 18")) == "invalid; ");
}

TEST_CASE("A line's number goes with its colon or its tab, and the rest keeps its place") {
    const std::string text = "\tb\n\n" + lines_of_prose(8);
    const std::string blanked = with_line_numbers(text, 10, "   ");
    CHECK(without_line_numbers(with_line_numbers(text, 10, "@:")) == blanked);
    CHECK(without_line_numbers(with_line_numbers(text, 10, "@\t")) == blanked);
}

TEST_CASE("Numbers count the lines only if ten adjacent lines count by one") {
    const std::string five = '\n' + lines_of_prose(4);
    CHECK_FALSE(keeps_its_numbers(with_line_numbers(five, 1) + with_line_numbers(five, 6)));
    CHECK(keeps_its_numbers(with_line_numbers(five + lines_of_prose(4), 1)));
    CHECK(keeps_its_numbers(with_line_numbers(five, 1) + with_line_numbers(five, 7)));
    CHECK(keeps_its_numbers(with_line_numbers(five, 1) + "a\n" + with_line_numbers(five, 6)));
}

TEST_CASE("An empty line without a number does not part a listing") {
    const std::string text = project_file("tests/samples/misjudged/listing-of-a-frame.txt");
    CHECK(verdicts_on(replaced(text, "     5\t", " \n     5\t")) == "ok 64; ");
    CHECK(verdicts_on(replaced(text, "\n", "\n\n")) == "ok 64; ");
}

TEST_CASE("Numbers count the lines only if one of those holds nothing but decoration") {
    const auto listing_with = [](const std::string& line) {
        return with_line_numbers(lines_of_prose(12) + line + '\n', 1);
    };
    CHECK_FALSE(keeps_its_numbers(listing_with(" \t+-|:=/*#")));
    for (const char* line : {"a", ". . .", "0 0 0", "}"})
        CHECK(keeps_its_numbers(listing_with(line)));
}
