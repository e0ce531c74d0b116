#include "knights_tour/board.hpp"

#include "knights_tour/input/table.hpp"

namespace knights_tour {
namespace {

Accessibility true_count(Size size, Square square) {
    const auto stays_on_board = [&](Move move) { return size.contains(square + move); };
    return static_cast<Accessibility>(
        std::count_if(all_moves.begin(), all_moves.end(), stays_on_board));
}

}  // namespace

Board::Board(Size size)
    : size_(size),
      stride_(size.cols + 2 * border),
      cells_(static_cast<std::size_t>((size.rows + 2 * border) * stride_), Accessibility{blocked}) {
    for (const Move move : all_moves) {
        index_steps_[place_of(move)] = index(Square{} + move) - index(Square{});
    }
    for (int row = 0; row < size.rows; ++row) count_row(row);
}

void Board::count_row(int row) {
    // Rows from which no move crosses the top or bottom edge are all alike, and so are such
    // columns.
    if (row > 2 && row < size_.rows - 2) {
        std::copy_n(&cells_[index({row - 1, 0})], size_.cols, &cells_[index({row, 0})]);
        return;
    }
    for (int col = 0; col < size_.cols; ++col) {
        const bool is_like_previous = col > 2 && col < size_.cols - 2;
        cells_[index({row, col})] =
            is_like_previous ? cells_[index({row, col - 1})] : true_count(size_, {row, col});
    }
}

Board Board::load(const Text& file) {
    const Table table = read_table(file);
    Board board(table.size);
    auto value = table.values.begin();
    for_each_square(board.size(), [&](Square square) {
        board.cells_[board.index(square)] = static_cast<Accessibility>(*value++);
    });
    if (board.size() != lab_size && !board.has_true_counts()) {
        throw wrong_size(table);
    }
    return board;
}

}  // namespace knights_tour
