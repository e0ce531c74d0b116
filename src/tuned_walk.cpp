// The walk with the usual tie rule, faster than step() after step(). A test holds the two equal, in
// the tour and in the board that they leave.
//
// On a large board, nearly three moves in four repeat the one before. Checking that a move is still
// the best takes far less than choosing afresh, so the walk is made of straight stretches.

#include <algorithm>
#include <cstdint>

#include "knights_tour/knight.hpp"

namespace knights_tour {

/// A knight cut down to fit in registers: the address of its cell, and the way there from the
/// centre.
class Board::Cursor {
public:
    Cursor(Board& board, Square square, Square from_centre)
        : cell_(&board.cells_[board.index(square)]),
          stride_(board.stride_),
          steps_(board.index_steps_.data()),
          down_(from_centre.row),
          across_(from_centre.col) {}

    /// The rule's choice as the least of one key for each move, which needs no branch. A key is the
    /// accessibility, below it the tie rule, and below that move order. All moves are equally long,
    /// so the farthest square has the move whose dot product with the way from the centre is
    /// largest.
    [[nodiscard]] std::optional<Move> best_move() const {
        constexpr std::int64_t per_count = std::int64_t{1} << 40;  // above any dot product
        constexpr auto per_tie = static_cast<std::int64_t>(all_moves.size());
        std::int64_t least = INT64_MAX;
        for (const Move move : all_moves) {
            const Square way = Square{} + move;
            const auto count = static_cast<int>(cell_[way.row * stride_ + way.col]);
            const std::int64_t outward = down_ * way.row + across_ * way.col;
            least = std::min(least, count * per_count - outward * per_tie + static_cast<int>(move));
        }
        if (least > static_cast<int>(highest_accessibility) * per_count + per_count / 2)
            return std::nullopt;
        return static_cast<Move>(least & (per_tie - 1));
    }

    /// Makes `move`, and again for as long as it alone has the lowest accessibility.
    template <typename Action>
    void go_straight(Move move, Action note) {
        std::array<std::ptrdiff_t, all_moves.size()> steps{};  // clockwise from `move`
        for (std::size_t turn = 0; turn < steps.size(); ++turn)
            steps[turn] =
                static_cast<std::ptrdiff_t>(steps_[(place_of(move) + turn) % steps.size()]);
        std::int64_t made = 0;
        for (bool goes_on = true; goes_on; ++made) {
            note(move);
            add(blocked, *(cell_ += steps[0]));
            std::array<Accessibility, all_moves.size()> counts{};
            for (std::size_t turn = 0; turn < steps.size(); ++turn)
                counts[turn] = add(-1, cell_[steps[turn]]);
            goes_on = is_free(counts[0]);
            for (std::size_t turn = 1; turn < steps.size(); ++turn)
                goes_on = goes_on && counts[0] < counts[turn];
        }
        down_ += 2 * made * rows_moved[place_of(move)];
        across_ += 2 * made * cols_moved[place_of(move)];
    }

    [[nodiscard]] Square square_on(const Board& board) const {
        const std::ptrdiff_t index = cell_ - board.cells_.data();
        return {static_cast<int>(index / stride_ - border),
                static_cast<int>(index % stride_ - border)};
    }

private:
    Accessibility* cell_;
    std::ptrdiff_t stride_;
    const std::size_t* steps_;
    std::int64_t down_;
    std::int64_t across_;
};

void Knight::walk_tuned() {
    // Moves reach the tour in batches, which keeps its bookkeeping out of the inner loop.
    std::array<Move, 4096> batch;
    Move* end = batch.data();
    const auto hand_over = [&] {
        tour_.moves_.insert(tour_.moves_.end(), batch.data(), std::exchange(end, batch.data()));
    };
    const auto note = [&](Move move) {
        *end++ = move;
        if (end == batch.data() + batch.size()) hand_over();
    };

    Board::Cursor cursor(board_, square(), ties_.from_centre(board_.size(), square()));
    while (const std::optional<Move> move = cursor.best_move()) cursor.go_straight(*move, note);
    hand_over();
    tour_.end_ = cursor.square_on(board_);
}

}  // namespace knights_tour
