#pragma once

#include "knights_tour/square.hpp"

namespace knights_tour {

/// A set of moves.
class Moves {
public:
    template <typename Test>
    static Moves where(Test passes) {
        Moves moves;
        for (const Move move : all_moves) {
            if (passes(move)) moves.add(move);
        }
        return moves;
    }

    void add(Move move) { bits_ |= bit(move); }

    [[nodiscard]] bool contains(Move move) const { return (bits_ & bit(move)) != 0; }
    [[nodiscard]] bool empty() const { return bits_ == 0; }
    [[nodiscard]] bool has_several() const { return (bits_ & (bits_ - 1)) != 0; }

    /// The set must not be empty.
    [[nodiscard]] Move first() const {
        for (const Move move : all_moves) {
            if (contains(move)) return move;
        }
        return {};
    }

    /// The moves that share the lowest score.
    template <typename Score>
    [[nodiscard]] Moves with_lowest(Score score_of) const {
        Moves lowest;
        decltype(score_of(Move{})) best{};
        for (const Move move : all_moves) {
            if (!contains(move)) continue;
            const auto score = score_of(move);
            if (lowest.empty() || score < best) {
                lowest = {};
                best = score;
            }
            if (score == best) lowest.add(move);
        }
        return lowest;
    }

private:
    static unsigned bit(Move move) { return 1U << place_of(move); }

    unsigned bits_ = 0;
};

}  // namespace knights_tour
