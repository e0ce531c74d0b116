#include "knights_tour/search/search.hpp"

#include <algorithm>
#include <utility>

#include "knights_tour/replay.hpp"

namespace knights_tour {
namespace {

/// A repair takes time in step with the area, so the search gives up after about this many squares.
/// Small and narrow boards need the most tries.
constexpr int repair_budget = 1 << 30;
constexpr int fewest_repairs = 10;
constexpr int most_repairs = 2000;

/// Random opening moves get a walk out of a start from which the rule always goes wrong.
constexpr int most_opening_moves = 8;

int repairs_allowed(Size size) {
    return std::clamp(repair_budget / size.area(), fewest_repairs, most_repairs);
}

/// On a board four wide, the outer squares touch only inner ones, so a tour has room for just one
/// move between inner squares; the colours put it exactly halfway.
void walk_four_wide(Knight& knight) {
    const Size size = knight.board().size();
    for (Moves free = knight.free_moves(); !free.empty(); free = knight.free_moves()) {
        const bool wants_inner =
            !is_inner_of_four(size, knight.square()) || knight.tour().length() * 2 == size.area();
        const Moves best = free.with_lowest([&](Move move) {
            return std::pair(is_inner_of_four(size, knight.square() + move) != wants_inner,
                             knight.accessibility_after(move));
        });
        knight.make(knight.break_tie(best));
    }
}

void make_random_moves(Knight& knight, int count, Random& random) {
    for (; count > 0 && !knight.free_moves().empty(); --count) {
        knight.make(random.pick(knight.free_moves()));
    }
}

bool is_four_wide(Size size) { return size.rows == 4 || size.cols == 4; }

/// A walk unlike the earlier ones, for the repair to start from.
Knight fresh_walk(const Board& board, Square start, Random& random) {
    Knight knight(board, start, other_ties(board.size(), random));
    if (is_four_wide(board.size())) {
        walk_four_wide(knight);
    } else {
        make_random_moves(knight, random.below(most_opening_moves), random);
        knight.walk();
    }
    return knight;
}

std::optional<Tour> repaired_tour(const Board& board, Knight longest, Goal goal, Random& random) {
    const Square start = longest.tour().start();
    std::optional<Tour> tour;
    if (!is_four_wide(board.size())) tour = repair(std::move(longest), goal, random);
    for (int repairs = 1; !tour && repairs < repairs_allowed(board.size()); ++repairs) {
        tour = repair(fresh_walk(board, start, random), goal, random);
    }
    return tour;
}

}  // namespace

std::optional<Obstacle> find_obstacle(Size size, Square start, const Request& request) {
    return request.ties ? std::nullopt : find_obstacle(size, start, request.goal);
}

TieRule first_ties(Size size, const Request& request) {
    if (request.ties) return TieRule(*request.ties, request.seed.value_or(Seed{}));
    if (!request.seed) return TieRule{};
    Random random(*request.seed);
    return other_ties(size, random);
}

Result search_on(const Board& board, Knight knight, const Request& request) {
    // Not the seed itself, with which the first walk would be made a second time.
    Random random(Seed{Random(request.seed.value_or(Seed{})).next()});
    if (!request.ties) walk_again(knight, board, request.goal, random);
    const TieRule ties = knight.ties();
    if (request.ties || meets(knight.tour(), request.goal) || !board.has_true_counts()) {
        return {std::move(knight).tour(), ties};
    }

    const Square start = knight.tour().start();
    std::optional<Tour> tour = repaired_tour(board, std::move(knight), request.goal, random);
    if (!tour) return {Knight(board, start).walk(), TieRule{}};
    const bool off_rule = !keeps_rule(board, *tour);
    return {std::move(*tour), ties, off_rule};
}

Result find_tour(const Board& board, Square start, const Request& request) {
    Knight knight(board, start, first_ties(board.size(), request));
    knight.walk();
    return search_on(board, std::move(knight), request);
}

Survey survey_starts(const Board& board, const Request& request) {
    Survey survey{NumberGrid(board.size())};
    for_each_square(board.size(), [&](Square start) {
        if (find_obstacle(board.size(), start, request)) return;
        const Tour tour = find_tour(board, start, request).tour;
        survey.lengths[start] = tour.length();
        survey.full += tour.is_full() ? 1 : 0;
        survey.closed += tour.is_closed() ? 1 : 0;
    });
    return survey;
}

}  // namespace knights_tour
