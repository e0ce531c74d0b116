#include "knights_tour/search/path.hpp"

#include <algorithm>

#include "support/catch.hpp"
#include "support/tours.hpp"

using namespace knights_tour;

TEST_CASE("Reversing a path's tail does what reversing a list of its squares does") {
    const Tour tour = Knight(Board({9, 12}), {4, 4}).walk();
    referee::Walk squares = referee::walk_in(grid_of(tour));
    Path path(tour);
    Random random(Seed{3});
    for (int reversal = 0; reversal < 500; ++reversal) {
        const Moves onto_path = Moves::where([&](Move m) { return path.contains(path.end() + m); });
        const Square pivot = path.end() + random.pick(onto_path);
        path.reverse_after(pivot);
        const referee::Cell cell{pivot.row, pivot.col};
        std::reverse(std::find(squares.begin(), squares.end(), cell) + 1, squares.end());
        REQUIRE(referee::walk_in(grid_of(path.tour())) == squares);
    }
}
