#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "knights_tour/input/text.hpp"
#include "knights_tour/moves.hpp"

namespace knights_tour {

/// The number of squares that a square can still be reached from. It can fall below 0 if the table
/// that it came from was wrong.
enum class Accessibility : std::int8_t {};

constexpr Accessibility highest_accessibility{8};

inline std::string to_string(Accessibility value) {
    return std::to_string(static_cast<int>(value));
}

/// The accessibility grid. Squares up to a knight's move off the board may be asked about too:
/// like visited squares, they are not free and read as more than the highest accessibility.
class Board {
public:
    /// A board with a knight's true counts.
    explicit Board(Size size);

    /// A board with the counts in a table file, as written. Throws InputError.
    static Board load(const Text& file);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Accessibility accessibility(Square square) const { return cells_[index(square)]; }
    [[nodiscard]] Accessibility accessibility(Square from, Move move) const {
        return cells_[index(from, move)];
    }
    [[nodiscard]] bool is_free(Square square) const { return is_free(accessibility(square)); }
    [[nodiscard]] bool is_free(Square from, Move move) const {
        return is_free(accessibility(from, move));
    }
    [[nodiscard]] Moves free_moves(Square from) const {
        return Moves::where([&](Move move) { return is_free(from, move); });
    }

    /// The lowest accessibility among the free squares in reach, or 9 if there is none.
    [[nodiscard]] Accessibility lowest_onward(Square from) const {
        Accessibility lowest{9};
        for (const Move move : all_moves) lowest = std::min(lowest, accessibility(from, move));
        return lowest;
    }

    /// Whether this is an untouched board with a knight's true counts.
    [[nodiscard]] bool has_true_counts() const { return cells_ == Board(size_).cells_; }

    void mark_visited(Square square) { add(blocked, cells_[index(square)]); }
    void mark_free(Square square) { add(-blocked, cells_[index(square)]); }

    /// These change the square that is `move` away from `from` by 1.
    void lower_accessibility(Square from, Move move) { add(-1, cells_[index(from, move)]); }
    void raise_accessibility(Square from, Move move) { add(+1, cells_[index(from, move)]); }

    /// A place on the board for the tuned walk, and defined with it.
    class Cursor;

private:
    // Added to the count of a visited square, and of the squares that surround the board so that no
    // move needs a check against its edges. Eight lowerings leave it far above any free square.
    static constexpr int blocked = 100;
    static constexpr std::ptrdiff_t border = 2;

    static bool is_free(Accessibility cell) { return cell <= highest_accessibility; }

    [[nodiscard]] std::size_t index(Square square) const {
        return static_cast<std::size_t>((square.row + border) * stride_ + square.col + border);
    }
    [[nodiscard]] std::size_t index(Square from, Move move) const {
        return index(from) + index_steps_[place_of(move)];
    }

    static Accessibility add(int amount, Accessibility& cell) {
        return cell = static_cast<Accessibility>(static_cast<int>(cell) + amount);
    }

    void count_row(int row);

    Size size_;
    std::ptrdiff_t stride_;
    std::array<std::size_t, all_moves.size()> index_steps_{};
    std::vector<Accessibility> cells_;
};

}  // namespace knights_tour
