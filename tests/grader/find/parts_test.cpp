// Lists that are shown only in part, and whole ones with dots near them.

#include "support/catch.hpp"
#include "support/layouts.hpp"
#include "support/program.hpp"
#include "support/tours.hpp"

using namespace knights_tour;
using namespace support;

namespace {

/// The squares from `begin` up to `end`. In `form`, '#' is the move's number and '@' its square.
std::string listed(const referee::Walk& walk, std::size_t begin, std::size_t end,
                   const std::string& form) {
    std::string text;
    for (std::size_t at = begin; at < end; ++at)
        text += replaced(replaced(form, "#", std::to_string(at + 1)), "@", pair_name(walk[at]));
    return text;
}

void check_is_in_part(const std::string& text) {
    const Outcome outcome = run("--check -", text + "\n64 squares were visited\n");
    CAPTURE(text);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, Has("this list is shown only in part"));
    CHECK(outcome.code == 2);
}

}  // namespace

TEST_CASE("A list with an ellipsis among its squares or at either end is unread") {
    const std::string form = GENERATE("@\n", "@ -> ", "Move #: @\n");
    const std::string dots = GENERATE("...\n", "\u2026 ", "[. . .]\n", ".\n.\n.\n");
    const referee::Walk tour = rule_walk_from({0, 0});
    check_is_in_part(listed(tour, 0, 10, form) + dots + listed(tour, 59, 64, form));
    check_is_in_part(listed(tour, 0, 20, form) + dots);
    check_is_in_part(dots + listed(tour, 20, 64, form));
}

TEST_CASE("A list whose numbers jump or begin late is unread") {
    const std::string form = GENERATE("Move #: @\n", "#. @ ", "@ is move #\n");
    const std::string gap = GENERATE("", "[snip]\n");
    const referee::Walk tour = rule_walk_from({0, 0});
    check_is_in_part(listed(tour, 0, 20, form) + gap + listed(tour, 54, 64, form));
    check_is_in_part(gap + listed(tour, 20, 64, form));
}

TEST_CASE("A list that lacks nothing keeps its verdict whatever dots stand near it") {
    const std::string form = GENERATE("@\n", "Move #: @\n", "Moving to @...\n");
    const auto [above, below] = GENERATE(table<std::string, std::string>({
        {"Solving...\n", "Press any key to continue . . .\n"},
        {"Solving 8x8...\n", "...\n"},
    }));
    referee::Walk tour = rule_walk_from({0, 0});
    const referee::Walk dead_end = rule_walk_from({5, 4});
    CAPTURE(form, above);
    CHECK(verdicts_on("...\n" + listed(tour, 0, 30, form) + "...\n" + listed(tour, 30, 64, form)) ==
          "ok 64; ");
    CHECK(verdicts_on(above + listed(dead_end, 0, 60, form) + below) == "ok 60; ");
    CHECK(verdicts_on(above + listed(dead_end, 0, 60, form) + below + "64 squares were visited") ==
          "invalid; ");
    CHECK(verdicts_on(above + listed(tour, 0, 20, form) + "Done...\n") == "off-rule 20; ");
    std::swap(tour[20], tour[21]);
    CHECK(verdicts_on(above + listed(tour, 0, 64, form) + below) == "invalid; ");
}

TEST_CASE("A list that is cut short in words is unread") {
    const std::string form = GENERATE("@\n", "@ ");
    const std::string words =
        GENERATE("and so on\n", "etc.\n", "Output Truncated\n", "and 44 more moves\n");
    const referee::Walk tour = rule_walk_from({0, 0});
    check_is_in_part(listed(tour, 0, 20, form) + words);
    check_is_in_part(listed(tour, 0, 20, form) + words + listed(tour, 50, 64, form));
}

TEST_CASE("A remark in any language cuts a list short, if the count says that there was more") {
    const std::string list = listed(rule_walk_from({0, 0}), 0, 20, "@\n");
    for (const char* remark : {"und so weiter...\n", "[gek\u00FCrzt]\n"}) {
        check_is_in_part(list + remark);
        CHECK(verdicts_on(list + remark) == "off-rule 20; ");
    }
    for (const char* other : {"", "Done.\n", "No more moves\n", "Results fetched\n"})
        CHECK(verdicts_on(list + other + "64 squares were visited") == "invalid; ");
}

TEST_CASE("Dots that end a sentence above a list leave it whole, and dots in quotes do not") {
    const std::string list = listed(rule_walk_from({0, 0}), 0, 20, "@\n");
    for (const char* line :
         {"Loading 'a.txt' ...\n", "Lade \u00ABa.txt\u00BB...\n", "Board \"8x8\"...\n",
          "\u6C42\u89E3\u2026\u2026\n", "Termin\u00E9...\n", "Go!...\n"}) {
        CAPTURE(line);
        CHECK(verdicts_on(line + list) == "off-rule 20; ");
    }
    for (const char* line : {"\"...\"\n", "\u2192 ...\n"})
        CHECK(verdicts_on(line + list) == "unread; ");
}
