// The vocabulary of the lab: squares, board sizes and the knight's eight moves.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace knights_tour {

/// Rows and columns count from 0, from the top left.
struct Square {
    int row = 0;
    int col = 0;
};

constexpr bool operator==(Square a, Square b) { return a.row == b.row && a.col == b.col; }
constexpr bool operator!=(Square a, Square b) { return !(a == b); }

constexpr bool same_colour(Square a, Square b) { return (a.row + a.col + b.row + b.col) % 2 == 0; }

struct Size {
    int rows = 0;
    int cols = 0;

    [[nodiscard]] constexpr int area() const { return rows * cols; }
    [[nodiscard]] constexpr bool contains(Square square) const {
        return square.row >= 0 && square.row < rows && square.col >= 0 && square.col < cols;
    }
};

constexpr int lab_side = 8;
constexpr Size lab_size{lab_side, lab_side};
constexpr int longest_side = 10'000;

constexpr bool operator==(Size a, Size b) { return a.rows == b.rows && a.cols == b.cols; }
constexpr bool operator!=(Size a, Size b) { return !(a == b); }

/// "5x6".
inline std::string to_string(Size size) {
    return std::to_string(size.rows) + 'x' + std::to_string(size.cols);
}

template <typename Action>
void for_each_square(Size size, Action action) {
    for (int row = 0; row < size.rows; ++row) {
        for (int col = 0; col < size.cols; ++col) action(Square{row, col});
    }
}

/// The moves in move order, which runs clockwise.
enum class Move : std::uint8_t {
    up2_right1,
    up1_right2,
    down1_right2,
    down2_right1,
    down2_left1,
    down1_left2,
    up1_left2,
    up2_left1
};

constexpr std::size_t place_of(Move move) { return static_cast<std::size_t>(move); }

inline constexpr std::array<Move, 8> all_moves{
    Move::up2_right1,  Move::up1_right2,  Move::down1_right2, Move::down2_right1,
    Move::down2_left1, Move::down1_left2, Move::up1_left2,    Move::up2_left1};
inline constexpr std::array<int, 8> rows_moved{-2, -1, 1, 2, 2, 1, -1, -2};
inline constexpr std::array<int, 8> cols_moved{1, 2, 2, 1, -1, -2, -2, -1};

constexpr Square operator+(Square from, Move move) {
    return {from.row + rows_moved[place_of(move)], from.col + cols_moved[place_of(move)]};
}

constexpr Move opposite(Move move) { return all_moves[(place_of(move) + 4) % all_moves.size()]; }

constexpr std::optional<Move> move_between(Square from, Square to) {
    for (const Move move : all_moves) {
        if (from + move == to) return move;
    }
    return std::nullopt;
}

}  // namespace knights_tour
