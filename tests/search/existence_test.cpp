#include "knights_tour/search/existence.hpp"

#include "support/catch.hpp"
#include "support/tours.hpp"

using namespace knights_tour;

namespace {

referee::TourCount count_tours(Size size, Square start) {
    return referee::count_tours(size.rows, size.cols, {start.row, start.col});
}

}  // namespace

TEST_CASE("The exhaustive search finds the known numbers of tours") {
    const auto known = GENERATE(table<Size, long>(
        {{{3, 4}, 16}, {{3, 7}, 104}, {{3, 8}, 792}, {{4, 5}, 164}, {{5, 5}, 1728}}));
    const Size size = std::get<0>(known);
    long tours = 0;
    for_each_square(size, [&](Square start) { tours += count_tours(size, start).all; });
    CHECK(tours == std::get<1>(known));
}

TEST_CASE("The exhaustive search finds the 16 closed tours of 3x10 in both directions") {
    CHECK(count_tours({3, 10}, {0, 0}).closed == 32);
}

TEST_CASE("On boards of up to 27 squares a start is refused exactly if it has no tour") {
    for_each_size_up_to(12, [](Size size) {
        if (size.area() > 27) return;
        for_each_square(size, [&](Square start) {
            CAPTURE(size, start);
            const referee::TourCount count = count_tours(size, start);
            CHECK(find_obstacle(size, start, Goal::any_tour).has_value() == (count.all == 0));
            CHECK(find_obstacle(size, start, Goal::closed_tour).has_value() == (count.closed == 0));
        });
    });
}

TEST_CASE("Large boards are refused for their colours or their width and for nothing else") {
    CHECK(find_obstacle({9999, 9999}, {0, 1}, Goal::any_tour) == Obstacle::minority_colour);
    CHECK(find_obstacle({9999, 9999}, {0, 0}, Goal::closed_tour) == Obstacle::odd_area);
    CHECK(find_obstacle({10000, 4}, {77, 2}, Goal::any_tour) == Obstacle::inner_of_four);
    CHECK(find_obstacle({4, 10000}, {0, 0}, Goal::closed_tour) == Obstacle::four_wide);
    CHECK(find_obstacle({2, 10000}, {0, 0}, Goal::any_tour) == Obstacle::unconnected);
    CHECK_FALSE(find_obstacle({10000, 4}, {1, 3}, Goal::any_tour).has_value());
    CHECK_FALSE(find_obstacle({3, 10000}, {1, 2}, Goal::closed_tour).has_value());
}
