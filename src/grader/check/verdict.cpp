#include "knights_tour/grader/check/verdict.hpp"

#include <utility>
#include <variant>

#include "knights_tour/grader/check/mistakes.hpp"
#include "knights_tour/replay.hpp"

namespace knights_tour {
namespace {

std::string describe(Move move, const Knight& knight, const SquareName& name) {
    return name(knight.square() + move) + " (accessibility " +
           to_string(knight.accessibility_after(move)) + ")";
}

Verdict judge_rule(const LegalWalk& walk, const SquareName& name) {
    const Tour& tour = walk.tour;
    std::string faults;
    int departures = 0;
    const Knight end = replay(Board(tour.size()), tour, [&](const Knight& knight, Move move) {
        const Moves lowest = knight.least_accessible_moves();
        if (!lowest.contains(move) && ++departures == 1) {
            faults = "; move " + std::to_string(walk.first_number + knight.tour().length()) +
                     " takes " + describe(move, knight, name) + " and passes over " +
                     describe(lowest.first(), knight, name);
        }
        return true;
    });
    if (departures > 0) faults += "; " + counted(departures, "move") + " off the rule in all";
    if (const Moves onward = end.least_accessible_moves(); !onward.empty()) {
        faults += "; stops at " + name(tour.end()) + " while a move is free, to " +
                  describe(onward.first(), end, name);
    }

    const std::string summary = std::to_string(tour.length()) + " of " +
                                counted(tour.size().area(), "square") +
                                (tour.is_closed() ? ", closed" : ", open");
    if (!faults.empty()) return {Grade::off_rule, summary + faults};
    return {Grade::ok, summary + (tour.is_full() ? "" : ", no move left")};
}

std::string no_name(Square /*square*/) { return ""; }

std::optional<Diagnosis> likely_mistake(const Run& run, const Verdict& verdict) {
    if (verdict.grade == Grade::ok) return std::nullopt;
    if (verdict.walk) {
        const bool is_off_rule = verdict.grade == Grade::off_rule ||
                                 judge_rule(*verdict.walk, no_name).grade == Grade::off_rule;
        return is_off_rule ? diagnose(verdict.walk->tour) : std::nullopt;
    }
    // A list that visits a square twice still numbers its board, as a grid with a misprint does
    // not.
    const bool has_numbers = !run.misprint || (run.form == Form::list && !run.numbers.empty());
    return has_numbers ? diagnose(run) : std::nullopt;
}

}  // namespace

Verdict judge(const Run& run, std::optional<Size> required, const SquareName& name) {
    Verdict verdict;
    if (required && run.size != *required) {
        verdict = {Grade::invalid,
                   "the board is " + to_string(run.size) + ", not " + to_string(*required)};
        verdict.walk = walk_in(run);
    } else if (auto reading = follow_numbers(run, name);
               auto* walk = std::get_if<LegalWalk>(&reading)) {
        const auto fault = false_count(run, walk->tour);
        verdict = fault ? Verdict{Grade::invalid, fault->details} : judge_rule(*walk, name);
        verdict.walk = std::move(*walk);
    } else {
        verdict = {Grade::invalid, std::get<Fault>(reading).details};
    }
    if (const std::optional<Diagnosis> diagnosis = likely_mistake(run, verdict)) {
        verdict.cause = diagnosis->cause;
        verdict.details += "; " + diagnosis->hint;
    }
    return verdict;
}

Grade grade_of(const Run& run) {
    const std::optional<LegalWalk> walk = walk_in(run);
    return walk && !false_count(run, walk->tour) ? judge_rule(*walk, no_name).grade
                                                 : Grade::invalid;
}

std::string_view to_string(Grade grade) {
    switch (grade) {
        case Grade::ok: return "ok";
        case Grade::off_rule: return "off-rule";
        case Grade::invalid: break;
    }
    return "invalid";
}

}  // namespace knights_tour
