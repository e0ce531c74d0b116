#include "knights_tour/output/picture.hpp"

#include <sstream>

#include "support/catch.hpp"
#include "support/tours.hpp"

using namespace knights_tour;

namespace {

std::string picture(Size size, Square start, Ties ties) {
    std::ostringstream out;
    print_picture(out, Knight(Board(size), start, TieRule(ties)).walk(), {Style::one, size});
    return out.str();
}

int count(const std::string& part, const std::string& text) {
    int found = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++found;
    return found;
}

}  // namespace

// Each mark appears once more in the key.

TEST_CASE("A picture numbers every square and marks the start and the end") {
    const std::string svg = picture({8, 8}, {0, 0}, Ties::farthest);
    CHECK_THAT(svg, StartsWith("<svg xmlns=") && EndsWith("</svg>\n"));
    for (int number = 9; number <= 64; ++number) {
        CHECK(count('>' + std::to_string(number) + '<', svg) == 1);
    }
    CHECK(count("class=\"start\"", svg) == 2);
    CHECK(count("class=\"end\"", svg) == 2);
    CHECK_THAT(svg, !Has("closing") && !Has("missed"));
}

TEST_CASE("A picture shows the closing move or the squares missed") {
    CHECK(count("class=\"closing\"", picture({8, 8}, {3, 2}, Ties::first)) == 2);
    CHECK(count("class=\"missed\"", picture({8, 8}, {5, 4}, Ties::first)) == 4 + 1);
}

TEST_CASE("A large picture drops the numbers and keeps the path") {
    CHECK_THAT(picture({30, 30}, {0, 0}, Ties::farthest), Has(">899<"));
    const std::string svg = picture({100, 100}, {0, 0}, Ties::farthest);
    CHECK_THAT(svg, !Has(">899<"));
    CHECK(count(",", svg) == 100 * 100);
}
