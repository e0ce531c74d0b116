#pragma once

#include <vector>

#include "knights_tour/square.hpp"

namespace knights_tour {

/// The squares visited so far, as a start and the moves made from it.
class Tour {
public:
    Tour(Size size, Square start) : size_(size), start_(start), end_(start) {
        moves_.reserve(static_cast<std::size_t>(size.area()));
    }

    void append(Move move) {
        moves_.push_back(move);
        end_ = end_ + move;
    }

    void remove_last() {
        end_ = end_ + opposite(moves_.back());
        moves_.pop_back();
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Square start() const { return start_; }
    [[nodiscard]] Square end() const { return end_; }
    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
    [[nodiscard]] int length() const { return static_cast<int>(moves_.size()) + 1; }
    [[nodiscard]] bool is_full() const { return length() == size_.area(); }
    [[nodiscard]] bool is_closed() const { return is_full() && move_between(end_, start_); }

    template <typename Action>
    void for_each_visit(Action action) const {
        Square square = start_;
        action(square);
        for (const Move move : moves_) action(square = square + move);
    }

private:
    friend class Knight;  // whose tuned walk appends many moves at once

    Size size_;
    Square start_;
    Square end_;
    std::vector<Move> moves_;
};

/// A number for each square of a board, 0 at first.
class NumberGrid {
public:
    explicit NumberGrid(Size size) : size_(size), numbers_(static_cast<std::size_t>(size.area())) {}

    [[nodiscard]] Size size() const { return size_; }
    const int& operator[](Square square) const { return numbers_[index(square)]; }
    int& operator[](Square square) { return numbers_[index(square)]; }

private:
    [[nodiscard]] std::size_t index(Square square) const {
        return static_cast<std::size_t>(std::ptrdiff_t{square.row} * size_.cols + square.col);
    }

    Size size_;
    std::vector<int> numbers_;
};

/// The move-order grid: 1 for the start, 2 for the next square, and 0 for a square not visited.
inline NumberGrid move_order(const Tour& tour) {
    NumberGrid grid(tour.size());
    int number = 0;
    tour.for_each_visit([&](Square square) { grid[square] = ++number; });
    return grid;
}

}  // namespace knights_tour
