#include "knights_tour/output/notation.hpp"

#include "support/catch.hpp"
#include "support/tours.hpp"

using namespace knights_tour;

TEST_CASE("Each notation reads and names the same square its own way") {
    const Notation zero(Style::zero, {10, 6});
    const Notation one(Style::one, {10, 6});
    const Notation chess(Style::chess, {10, 6});
    CHECK(zero.read_square({"0", "4"}) == Square{0, 4});
    CHECK(one.read_square({"1", "5"}) == Square{0, 4});
    CHECK(chess.read_square({"e10"}) == Square{0, 4});
    CHECK(chess.read_square({"A1"}) == Square{9, 0});
    CHECK(zero.name({0, 4}) == "row 0, column 4");
    CHECK(one.name({0, 4}) == "row 1, column 5");
    CHECK(chess.name({0, 4}) == "e10");
}

TEST_CASE("A start that is no square is refused with the range expected") {
    const std::string row = GENERATE("5", "-1", "1x", "1.0", "", "4294967296");
    CHECK_THROWS_WITH(Notation(Style::zero, {5, 6}).read_square({row, "0"}),
                      EndsWith("rows run from 0 to 4, and columns from 0 to 5"));
    CHECK_THROWS_WITH(Notation(Style::one, {5, 5}).read_square({"0", "0"}),
                      EndsWith("rows and columns run from 1 to 5"));
    CHECK_THROWS_WITH(Notation(Style::chess, {5, 6}).read_square({"g1"}), EndsWith("a1 to f5"));
}

TEST_CASE("Chess notation has room for 26 columns") {
    CHECK(Notation(Style::chess, {100, 26}).name({0, 25}) == "z100");
    CHECK_THROWS_WITH(Notation(Style::chess, {3, 27}), Has("26 columns"));
}
