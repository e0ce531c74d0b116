#pragma once

#include <utility>

#include "knights_tour/board.hpp"
#include "knights_tour/moves.hpp"
#include "knights_tour/tie_rule.hpp"
#include "knights_tour/tour.hpp"

namespace knights_tour {

/// A knight that follows the accessibility rule, on a board of its own. Copy it to try a branch.
class Knight {
public:
    /// Visits `start`, which must be a free square.
    Knight(Board board, Square start, TieRule ties = TieRule{});

    /// Follows the rule until no move is left.
    const Tour& walk();

    /// Makes one move by the rule, if there is one.
    bool step();

    /// Makes a free move, by the rule or not.
    void make(Move move);

    /// Undoes the last move; there must be one.
    void take_back();

    /// Begins a new tour on a free square. The squares visited so far stay visited.
    void start_again(Square start);

    [[nodiscard]] Moves free_moves() const { return board_.free_moves(square()); }
    [[nodiscard]] Moves least_accessible_moves() const;
    [[nodiscard]] Move break_tie(Moves tied);

    [[nodiscard]] Square square() const { return tour_.end(); }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const TieRule& ties() const { return ties_; }
    [[nodiscard]] const Tour& tour() const& { return tour_; }
    [[nodiscard]] Tour tour() && { return std::move(tour_); }

    [[nodiscard]] Accessibility accessibility_after(Move move) const {
        return board_.accessibility(square(), move);
    }

private:
    void walk_tuned();
    void visit(Square square);
    void lower_accessibility_around(Square square);

    Board board_;
    Tour tour_;
    TieRule ties_;
};

}  // namespace knights_tour
