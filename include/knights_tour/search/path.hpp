#pragma once

#include <vector>

#include "knights_tour/tour.hpp"

namespace knights_tour {

/// A walk whose tail can be reversed in about the square root of its length. It is kept as a list
/// of stretches of an earlier walk, each read forwards or backwards, so that a reversal moves
/// stretches, not squares.
class Path {
public:
    explicit Path(const Tour& tour);

    [[nodiscard]] int length() const { return static_cast<int>(moves_.size()) + 1; }
    [[nodiscard]] Square start() const { return stretches_.front().first.square; }
    [[nodiscard]] Square end() const { return stretches_.back().last.square; }
    [[nodiscard]] bool contains(Square square) const;

    /// The square that follows `square`, which must be on the path and not its end.
    [[nodiscard]] Square after(Square square) const;

    /// Euler's step: `pivot` must be a move from the end, and the square after it becomes the end.
    void reverse_after(Square pivot);

    /// `tour` must start a move from the end.
    void append(const Tour& tour);

    [[nodiscard]] Tour tour() const;

private:
    struct Stop {
        Square square;
        int number = 0;
    };
    struct Stretch {
        Stop first;
        Stop last;
    };

    void number_squares(const Tour& tour);
    [[nodiscard]] std::size_t stretch_with(Square square) const;
    [[nodiscard]] Move move_from(int number, const Stretch& stretch) const;

    NumberGrid numbers_;       ///< Each square's number in the earlier walk.
    std::vector<Move> moves_;  ///< The earlier walk's moves.
    std::vector<Stretch> stretches_;
};

}  // namespace knights_tour
