#include "knights_tour/output/explanation.hpp"

#include <sstream>

#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/tours.hpp"

using namespace knights_tour;

namespace {

std::string explained(const Result& result) {
    const Size size = result.tour.size();
    std::ostringstream out;
    print_explanation(out, Board(size), result.tour, result.ties, Notation(Style::zero, size));
    return out.str();
}

std::string explained(Square start, const Request& request = {}) {
    return explained(find_tour(Board(lab), start, request));
}

Request one_walk(Ties ties) { return {Goal::any_tour, ties, {}}; }

}  // namespace

TEST_CASE("Each line gives the squares in reach and the reason for the choice") {
    const auto lines = support::lines_of(explained({0, 0}));
    REQUIRE(lines.size() == 1 + 63 + 1);
    CHECK(lines[1] == "2    0,0  1,2  tie: move order 1,2=5 2,1=5");
    CHECK(lines[2] == "3    1,2  2,0  tie: farthest   0,4=3 2,4=7 3,3=7 3,1=5 2,0=3");
    CHECK(lines[3] == "4    2,0  0,1  lowest          0,1=2 3,2=7 4,1=5");
}

TEST_CASE("A tie is put down to the rule that broke it") {
    CHECK_THAT(explained({0, 0}, one_walk(Ties::first)), !Has("farthest") && !Has("search"));
    CHECK_THAT(explained({0, 0}, one_walk(Ties::lookahead)), Has("lookahead") && !Has("search"));
    CHECK_THAT(explained({0, 0}, one_walk(Ties::random)), Has("random") && !Has("farthest"));
}

TEST_CASE("A dead end names the squares left") {
    CHECK_THAT(explained({5, 4}, one_walk(Ties::first)),
               EndsWith("Dead end at 4,0. Squares left: 0,3; 1,1; 2,2; 3,0\n\n"));
}

TEST_CASE("The first move marked as leaving the rule is the first that does") {
    const Result result = find_tour(Board({5, 6}), {2, 1}, {});
    const std::string text = explained(result);
    const std::size_t line_start = text.rfind('\n', text.find("LEAVES THE RULE")) + 1;
    CHECK(std::stoi(text.substr(line_start)) ==
          referee::first_break(referee::walk_in(grid_of(result.tour)), referee::true_counts(5, 6)));
}

TEST_CASE("On the lab's board every line fits 80 columns") {
    for_each_square(lab, [](Square start) {
        for (const std::string& line : support::lines_of(explained(start))) {
            REQUIRE(line.size() < 80);
        }
    });
}

TEST_CASE("A tie that the tie rule would have settled otherwise is put down to the search") {
    Knight knight(Board(lab), {0, 0});
    knight.make(Move::down2_right1);  // the rule takes the first in move order
    const std::string text = explained({knight.walk(), TieRule{}});
    CHECK_THAT(support::lines_of(text).at(1), StartsWith("2    0,0  2,1  tie: search "));
    CHECK(text.find("tie: search") == text.rfind("tie: search"));
}
