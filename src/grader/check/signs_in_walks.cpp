#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "knights_tour/grader/check/mistakes.hpp"
#include "knights_tour/grader/check/run.hpp"
#include "knights_tour/replay.hpp"

namespace knights_tour {
namespace {

/// A walk is too short to tell if a knight that moves at random would fit as often as this.
constexpr double largest_chance = 1.0 / 20;

int count_of(Moves moves) {
    return static_cast<int>(std::count_if(all_moves.begin(), all_moves.end(),
                                          [moves](Move move) { return moves.contains(move); }));
}

int accessibility_of(const Board& board, Square square) {
    return static_cast<int>(board.accessibility(square));
}

/// Whether the walk is one of a knight that takes the lowest `belief(knight, square)` among the
/// free moves that it `tries(knight, move)`, until there is none.
template <typename Belief, typename Test>
Fit follows(const Tour& tour, Belief belief, Test tries) {
    const auto choices = [&](const Knight& knight) {
        const Moves tried = Moves::where([&](Move move) {
            return knight.board().is_free(knight.square() + move) && tries(knight, move);
        });
        return tried.with_lowest([&](Move move) { return belief(knight, knight.square() + move); });
    };
    double chance = 1;
    const Knight end = replay(Board(tour.size()), tour, [&](const Knight& knight, Move move) {
        const Moves best = choices(knight);
        if (chance > largest_chance)
            chance *= count_of(best) / static_cast<double>(count_of(knight.free_moves()));
        return best.contains(move);
    });
    return end.tour().length() == tour.length() && choices(end).empty() && chance <= largest_chance
               ? Fit("")
               : std::nullopt;
}

template <typename Belief>
Fit follows(const Tour& tour, Belief belief) {
    return follows(tour, belief, [](const Knight&, Move) { return true; });
}

int true_belief(const Knight& knight, Square square) {
    return accessibility_of(knight.board(), square);
}

/// This is 1 if the knight has visited the square from which `move` leads to `square`, and else 0.
int times_lowered_by(Move move, const Knight& knight, Square square) {
    const Square from = square + opposite(move);
    return knight.board().size().contains(from) && !knight.board().is_free(from) ? 1 : 0;
}

bool differ_in_sign(Move one, Move other) {
    return one != other &&
           std::abs(rows_moved[place_of(one)]) == std::abs(rows_moved[place_of(other)]);
}

/// Whether no chain of moves, each taken over the next, leads back to its first.
bool has_order(std::array<Moves, all_moves.size()> taken_over) {
    for (const Move through : all_moves) {
        for (Moves& beaten : taken_over) {
            if (!beaten.contains(through)) continue;
            beaten = Moves::where([&](Move move) {
                return beaten.contains(move) || taken_over[place_of(through)].contains(move);
            });
        }
    }
    return Moves::where([&](Move move) { return taken_over[place_of(move)].contains(move); })
        .empty();
}

}  // namespace

Fit fits_never_reduced(const Tour& tour) {
    const Board untouched(tour.size());
    return follows(tour,
                   [&](const Knight&, Square square) { return untouched.accessibility(square); });
}

Fit fits_start_not_reduced(const Tour& tour) {
    return follows(tour, [&](const Knight& knight, Square square) {
        return true_belief(knight, square) + (move_between(tour.start(), square) ? 1 : 0);
    });
}

Fit fits_reduced_twice(const Tour& tour) {
    const Board untouched(tour.size());
    return follows(tour, [&](const Knight& knight, Square square) {
        return 2 * true_belief(knight, square) - accessibility_of(untouched, square);
    });
}

Fit fits_table_not_loaded(const Tour& tour) {
    const Board untouched(tour.size());
    return follows(tour, [&](const Knight& knight, Square square) {
        return true_belief(knight, square) - accessibility_of(untouched, square);
    });
}

Fit fits_zero_skipped(const Tour& tour) {
    return follows(tour, true_belief, [](const Knight& knight, Move move) {
        return knight.accessibility_after(move) > Accessibility{0};
    });
}

Fit fits_last_square_skipped(const Tour& tour) {
    return tour.length() + 1 == tour.size().area() ? fits_zero_skipped(tour) : std::nullopt;
}

Fit fits_highest_first(const Tour& tour) {
    return follows(
        tour, [](const Knight& knight, Square square) { return -true_belief(knight, square); });
}

Fit fits_edge_missed(const Tour& tour) {
    Box entered;  // not counting the start, which the user gives
    tour.for_each_visit([&](Square square) {
        if (square != tour.start()) entered.add(square);
    });
    const Square corner{tour.size().rows - 1, tour.size().cols - 1};
    const Box inside{
        {std::min(entered.first.row, 1), std::min(entered.first.col, 1)},
        {std::max(entered.last.row, corner.row - 1), std::max(entered.last.col, corner.col - 1)}};
    std::string edges;
    for (const auto& [is_missed, name] : {std::pair(inside.first.row > 0, "the top row"),
                                          {inside.last.row < corner.row, "the bottom row"},
                                          {inside.first.col > 0, "the left column"},
                                          {inside.last.col < corner.col, "the right column"}}) {
        if (is_missed) edges.append(edges.empty() ? "" : " or ").append(name);
    }
    if (edges.empty()) return std::nullopt;

    // A program that works the table out for itself has the same bound there.
    const auto stays_inside = [&](const Knight& knight, Move move) {
        return inside.contains(knight.square() + move);
    };
    const auto counted_inside = [&](const Knight& knight, Square square) {
        return count_of(Moves::where([&](Move move) {
            return inside.contains(square + move) && knight.board().is_free(square + move);
        }));
    };
    return follows(tour, true_belief, stays_inside) || follows(tour, counted_inside, stays_inside)
               ? Fit(edges)
               : std::nullopt;
}

Fit fits_move_missing(const Tour& tour) {
    Moves made;
    for (const Move move : tour.moves()) made.add(move);
    for (const Move missing : all_moves) {
        if (made.contains(missing)) continue;
        const auto is_tried = [missing](const Knight&, Move move) { return move != missing; };
        // The same loop may lower the counts, and then one square around each visit is left out.
        const auto lowered_by_seven = [missing](const Knight& knight, Square square) {
            return true_belief(knight, square) + times_lowered_by(missing, knight, square);
        };
        bool fits =
            follows(tour, true_belief, is_tried) || follows(tour, lowered_by_seven, is_tried);
        // With a wrong sign, that loop makes another move twice, and lowers its square twice.
        for (const Move doubled : all_moves) {
            const auto lowered_twice = [&](const Knight& knight, Square square) {
                return lowered_by_seven(knight, square) - times_lowered_by(doubled, knight, square);
            };
            fits = fits ||
                   (differ_in_sign(missing, doubled) && follows(tour, lowered_twice, is_tried));
        }
        if (fits) return step_in_words(Square{} + missing);
    }
    return std::nullopt;
}

Fit fits_table_ignored(const Tour& tour) {
    constexpr double orders_of_moves = 40'320;
    std::array<Moves, all_moves.size()> taken_over{};
    double chance = orders_of_moves;
    const Knight end = replay(Board(tour.size()), tour, [&](const Knight& knight, Move move) {
        const Moves free = knight.free_moves();
        if (chance > largest_chance) chance /= count_of(free);
        for (const Move other : all_moves) {
            if (other == move || !free.contains(other)) continue;
            taken_over[place_of(move)].add(other);
            if (taken_over[place_of(other)].contains(move)) return false;
        }
        return true;
    });
    const bool fits =
        end.tour().length() == tour.length() && end.free_moves().empty() && has_order(taken_over);
    return fits && chance <= largest_chance ? Fit("") : std::nullopt;
}

}  // namespace knights_tour
