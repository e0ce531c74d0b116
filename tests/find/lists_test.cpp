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
