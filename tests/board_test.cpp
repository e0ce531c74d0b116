#include "knights_tour/board.hpp"

#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/tours.hpp"

using namespace knights_tour;

TEST_CASE("The lab's table initialises the board") {
    const Board board = Board::load({"access.txt", support::project_file("data/access.txt")});
    CHECK(board.size() == Size{8, 8});
    CHECK(counts_of(board)[0] == std::vector{2, 3, 4, 4, 4, 4, 3, 2});
    CHECK(counts_of(board) == referee::true_counts(8, 8));
    CHECK(board.has_true_counts());
}

TEST_CASE("A board of any size starts with the true counts") {
    for_each_size_up_to(12, [](Size size) {
        CAPTURE(size);
        CHECK(counts_of(Board(size)) == referee::true_counts(size.rows, size.cols));
    });
}

TEST_CASE("Squares that are visited or off the board are not free") {
    Board board({3, 4});
    board.mark_visited({1, 2});
    CHECK_FALSE(board.is_free({1, 2}));
    CHECK_FALSE(board.is_free({-2, -1}));
    CHECK_FALSE(board.is_free({4, 5}));
    CHECK(Square{0, 0} + board.free_moves({0, 0}).first() == Square{2, 1});
    CHECK_FALSE(board.free_moves({0, 0}).has_several());
}
