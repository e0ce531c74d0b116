#include "knights_tour/output/grid.hpp"
#include "knights_tour/output/move_list.hpp"

#include <sstream>

#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/tours.hpp"

using namespace knights_tour;

namespace {

std::string printed(const Tour& tour, Style style) {
    std::ostringstream out;
    print_grid(out, move_order(tour), Notation(style, tour.size()));
    return out.str();
}

}  // namespace

TEST_CASE("A grid is labelled in its notation and shows 0 for a square not visited") {
    const Tour tour = Knight(Board({2, 3}), {0, 0}).walk();
    CHECK(printed(tour, Style::zero) == "   0  1  2\n\n0  1  0  0\n1  0  0  2\n\n");
    CHECK(printed(tour, Style::one) == "   1  2  3\n\n1  1  0  0\n2  0  0  2\n\n");
    CHECK(printed(tour, Style::chess) == "   a  b  c\n\n2  1  0  0\n1  0  0  2\n\n");
}

TEST_CASE("Cells are two wider than the digits of the area") {
    const int side = GENERATE(9, 10, 31, 32, 100, 320);
    const Tour tour = Knight(Board({side, side}), {0, 0}).walk();
    const std::string text = printed(tour, Style::zero);
    const std::size_t cell = std::to_string(side * side).size() + 2;
    const std::size_t label = std::to_string(side - 1).size();
    for (const std::string& line : support::lines_of(text)) {
        if (!line.empty()) REQUIRE(line.size() == label + cell * static_cast<std::size_t>(side));
    }
    CHECK(referee::read_grid(text + std::to_string(tour.length())) == grid_of(tour));
}

TEST_CASE("The printed table of any board loads back") {
    for_each_size_up_to(12, [](Size size) {
        const Board board(size);
        std::ostringstream out;
        print_table(out, board);
        CHECK(counts_of(Board::load({"table", out.str()})) == counts_of(board));
    });
}

TEST_CASE("A tour prints as its move-order grid does whatever its height and its length") {
    Random random(Seed{14});
    for (const int rows : {1, 2, 3, 63, 64, 65, 66, 128, 129, 200}) {
        for (const int cols : {1, 2, 3, 4, 7, 70}) {
            const Size size{rows, cols};
            const Tour tour =
                Knight(Board(size), random_square(random, size), TieRule(Ties::random)).walk();
            std::ostringstream out;
            print_grid(out, tour, Notation(Style::one, size));
            CAPTURE(size);
            CHECK(out.str() == printed(tour, Style::one));
        }
    }
}

TEST_CASE("A long list of moves names each square as its notation does") {
    const Style style = GENERATE(Style::zero, Style::one, Style::chess);
    const Size size{1100, 26};
    const Tour tour = Knight(Board(size), {0, 0}).walk();
    const Notation notation(style, size);
    std::string expected;
    tour.for_each_visit([&](Square square) { expected += notation.brief(square, ' ') + '\n'; });
    std::ostringstream out;
    print_moves(out, tour, notation);
    CHECK(expected.size() > 100'000);
    CHECK(out.str() == expected);
}
