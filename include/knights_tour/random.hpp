#pragma once

#include <cstdint>

#include "knights_tour/moves.hpp"

namespace knights_tour {

enum class Seed : std::uint64_t {};

/// The SplitMix64 generator. Unlike the standard distributions, it is the same on every platform.
class Random {
public:
    explicit Random(Seed seed) : state_(static_cast<std::uint64_t>(seed)) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    int below(int limit) { return static_cast<int>(next() % static_cast<std::uint64_t>(limit)); }

    /// One of the moves, as a set.
    Moves draw(Moves moves) {
        return moves.with_lowest([this](Move) { return next(); });
    }

    Move pick(Moves moves) { return draw(moves).first(); }

private:
    std::uint64_t state_;
};

}  // namespace knights_tour
