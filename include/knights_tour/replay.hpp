#pragma once

#include <utility>

#include "knights_tour/knight.hpp"

namespace knights_tour {

/// Leads a knight along `tour` on the untouched `board`. Before each move it calls
/// `goes_on(knight, move)`, and stops there if that gives false.
template <typename Test>
Knight replay(Board board, const Tour& tour, Test goes_on) {
    Knight knight(std::move(board), tour.start());
    for (const Move move : tour.moves()) {
        if (!goes_on(std::as_const(knight), move)) break;
        knight.make(move);
    }
    return knight;
}

/// Whether every move takes a square of lowest accessibility.
inline bool keeps_rule(Board board, const Tour& tour) {
    const auto is_by_rule = [](const Knight& knight, Move move) {
        return knight.least_accessible_moves().contains(move);
    };
    return replay(std::move(board), tour, is_by_rule).tour().length() == tour.length();
}

}  // namespace knights_tour
