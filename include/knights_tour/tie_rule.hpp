#pragma once

#include "knights_tour/board.hpp"
#include "knights_tour/moves.hpp"
#include "knights_tour/random.hpp"

namespace knights_tour {

enum class Ties { farthest, first, lookahead, random };

/// How far the centre that `Ties::farthest` measures from lies from the board's own.
struct Shift {
    int rows = 0;
    int cols = 0;
};

/// The choice between squares of equal accessibility.
class TieRule {
public:
    explicit TieRule(Ties kind = Ties::farthest, Seed seed = {}) : kind_(kind), random_(seed) {}
    explicit TieRule(Shift shift) : shift_(shift) {}

    [[nodiscard]] Ties kind() const { return kind_; }
    [[nodiscard]] Shift shift() const { return shift_; }

    /// The way from the centre to `square` in half squares, since the centre of an even board lies
    /// between squares.
    [[nodiscard]] Square from_centre(Size size, Square square) const {
        return {2 * (square.row - shift_.rows) - (size.rows - 1),
                2 * (square.col - shift_.cols) - (size.cols - 1)};
    }

    /// The tied moves that this rule likes best. Move order decides between several.
    Moves favourites(const Board& board, Square from, Moves tied);

private:
    Ties kind_ = Ties::farthest;
    Shift shift_;
    Random random_{Seed{}};
};

}  // namespace knights_tour
