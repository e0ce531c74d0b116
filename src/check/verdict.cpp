#include "knights_tour/check/verdict.hpp"

#include <variant>

#include "knights_tour/check/legality.hpp"
#include "knights_tour/core/knight.hpp"

namespace knights_tour {
namespace {

std::string describe(Move move, const Knight& knight, const SquareName& name) {
    return name(knight.square() + move) + " (accessibility " +
           to_string(knight.accessibility_after(move)) + ")";
}

/// Whether every move takes a square that is lowest by `believed`, a mistaken accessibility.
template <typename Belief>
bool follows(const Tour& tour, Belief believed) {
    Knight knight(Board(tour.size()), tour.start());
    for (const Move move : tour.moves()) {
        const auto score = [&](Move choice) { return believed(knight, knight.square() + choice); };
        if (!knight.free_moves().with_lowest(score).contains(move)) return false;
        knight.make(move);
    }
    return true;
}

std::string usual_bug(const Tour& tour) {
    const Board untouched(tour.size());
    const auto never_reduced = [&](const Knight&, Square square) {
        return untouched.accessibility(square);
    };
    const auto start_forgotten = [&](const Knight& knight, Square square) {
        return static_cast<int>(knight.board().accessibility(square)) +
               (move_between(tour.start(), square) ? 1 : 0);
    };
    if (follows(tour, never_reduced)) return "; the walk fits a table that was never reduced";
    if (follows(tour, start_forgotten)) {
        return "; the walk fits a table that was never reduced around the start";
    }
    return "";
}

Verdict judge_rule(const LegalWalk& walk, const SquareName& name) {
    const Tour& tour = walk.tour;
    Knight knight(Board(tour.size()), tour.start());
    std::string faults;
    int departures = 0;
    for (const Move move : tour.moves()) {
        const Moves lowest = knight.least_accessible_moves();
        if (!lowest.contains(move) && ++departures == 1) {
            faults = "; move " + std::to_string(walk.first_number + knight.tour().length()) +
                     " takes " + describe(move, knight, name) + " and passes over " +
                     describe(lowest.first(), knight, name);
        }
        knight.make(move);
    }
    if (departures > 0) {
        faults += "; " + counted(departures, "move") + " off the rule in all" + usual_bug(tour);
    }
    if (const Moves onward = knight.least_accessible_moves(); !onward.empty()) {
        faults += "; stops at " + name(tour.end()) + " while a move is free, to " +
                  describe(onward.first(), knight, name);
    }

    const std::string summary = std::to_string(tour.length()) + " of " +
                                counted(tour.size().area(), "square") +
                                (tour.is_closed() ? ", closed" : ", open");
    if (!faults.empty()) return {Grade::off_rule, summary + faults};
    return {Grade::ok, summary + (tour.is_full() ? "" : ", no move left")};
}

}  // namespace

Verdict judge(const Run& run, const SquareName& name) {
    const auto reading = read_walk(run, name);
    if (const auto* fault = std::get_if<Fault>(&reading)) return {Grade::invalid, fault->details};
    return judge_rule(std::get<LegalWalk>(reading), name);
}

}  // namespace knights_tour
