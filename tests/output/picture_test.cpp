#include "knights_tour/output/picture.hpp"

#include <algorithm>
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

/// The whole numbers from `mark` to the end of its element.
std::vector<int> numbers_after(const std::string& mark, const std::string& svg,
                               std::size_t from = 0) {
    const std::size_t begin = svg.find(mark, from) + mark.size();
    std::string text = svg.substr(begin, svg.find('>', begin) - begin);
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c != '-' && (c < '0' || c > '9'); }, ' ');
    std::istringstream stream(text);
    std::vector<int> numbers;
    for (int number = 0; stream >> number;) numbers.push_back(number);
    return numbers;
}

/// The x and y of each square's centre, by the board that the picture itself draws.
std::vector<int> centres_of(const Tour& tour, const std::string& svg) {
    const std::vector<int> board = numbers_after("<rect x=", svg);  // x, y, width, height
    const int cell = board.at(2) / tour.size().cols;
    CHECK(board.at(3) == cell * tour.size().rows);
    std::vector<int> centres;
    tour.for_each_visit([&](Square square) {
        centres.push_back(board[0] + square.col * cell + cell / 2);
        centres.push_back(board[1] + square.row * cell + cell / 2);
    });
    return centres;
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

TEST_CASE("A cross is centred on the square missed") {
    const std::string svg = picture({2, 3}, {0, 0}, Ties::first);
    const std::vector<int> cross =
        numbers_after(R"(class="missed")", svg);  // a corner, and a diagonal
    CHECK(std::vector{cross.at(0) + cross.at(2) / 2, cross.at(1) + cross.at(3) / 2} ==
          centres_of(Tour({2, 3}, {0, 1}), svg));
}

TEST_CASE("A large picture drops the numbers and keeps the path") {
    CHECK_THAT(picture({30, 30}, {0, 0}, Ties::farthest), Has(">899<"));
    const std::string svg = picture({100, 100}, {0, 0}, Ties::farthest);
    CHECK_THAT(svg, !Has(">899<"));
    CHECK(count(",", svg) == 100 * 100);
}

TEST_CASE("The path runs through the centres of its squares from the start mark to the end mark") {
    const Size size = GENERATE(Size{5, 9}, Size{50, 31});
    const std::string svg = picture(size, {0, 2}, Ties::farthest);
    const std::vector<int> centres = centres_of(Knight(Board(size), {0, 2}).walk(), svg);
    CHECK(numbers_after("points=", svg) == centres);
    const std::vector<int> start = numbers_after(R"(class="start")", svg);
    const std::vector<int> end = numbers_after(R"(class="end")", svg);
    CHECK((start.at(0) == centres[0] && start.at(1) == centres[1]));
    CHECK((end.at(0) + end.at(2) / 2 == centres.end()[-2] &&
           end.at(1) + end.at(3) / 2 == centres.back()));
}

TEST_CASE("A path without numbers grows lighter from its start and has a key") {
    const Size size{50, 31};
    const std::string svg = picture(size, {0, 2}, Ties::farthest);
    const std::vector<int> centres = centres_of(Knight(Board(size), {0, 2}).walk(), svg);
    const auto grey_at = [&svg](std::size_t at) {
        return svg.substr(svg.find("stroke=", at) + 8, 7);
    };
    std::vector<int> shaded{centres[0], centres[1]};
    std::string before;
    const std::string part = R"(<path class="shade")";
    for (auto at = svg.find(part); at != std::string::npos; at = svg.find(part, at + 1)) {
        CHECK(grey_at(at) > before);
        CHECK_THAT(svg, Has("fill=\"" + (before = grey_at(at))));
        const std::vector<int> steps = numbers_after(" d=", svg, at);
        CHECK(std::equal(shaded.end() - 2, shaded.end(), steps.begin()));
        for (std::size_t index = 2; index < steps.size(); ++index)
            shaded.push_back(shaded.end()[-2] + steps[index]);
    }
    CHECK(grey_at(svg.find("<polyline")) > before);
    REQUIRE(shaded.size() / 2 - 1 == 1549 * 15 / 16);
    CHECK(std::equal(shaded.begin(), shaded.end(), centres.begin()));
    CHECK_THAT(svg, Has(">move 1<") && Has(">move 1550<"));
    CHECK_THAT(picture({30, 30}, {0, 0}, Ties::farthest), !Has("shade"));
}
