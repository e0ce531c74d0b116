// Repeats. One walk, shown again as it grows or in another form, is one run.

#include <algorithm>
#include <iterator>
#include <utility>

#include "knights_tour/grader/check/legality.hpp"
#include "knights_tour/grader/check/likeness.hpp"
#include "knights_tour/grader/find/find.hpp"

namespace knights_tour {
namespace {

/// How many moves later a board is printed, if it is a later state of the one before: the next
/// numbers are added, even over old ones, and no number changes otherwise.
std::optional<int> growth(const std::vector<int>& before, const std::vector<int>& after) {
    if (before.empty() || before.size() != after.size()) return std::nullopt;
    const int last = *std::max_element(before.begin(), before.end());
    int gained = 0;
    for (std::size_t cell = 0; cell < before.size(); ++cell) {
        if (after[cell] <= last && after[cell] != before[cell]) return std::nullopt;
        gained += after[cell] > last ? 1 : 0;
    }
    const bool skips_none = *std::max_element(after.begin(), after.end()) - last == gained;
    return skips_none || last == 0 ? std::optional(gained) : std::nullopt;
}

/// Keeps only the last state of a board that is printed again and again as it fills. Two states
/// may be two runs, of which one stopped early, unless the first is the start and claims no more.
void remove_earlier_states(Findings& all) {
    for (auto first = all.begin(); first != all.end();) {
        const Run& run = first->run;
        const bool is_only_start = count_from(1, run) == 1 && (!run.claim || run.claim->count <= 2);
        int steps = is_only_start ? 1 : 0;
        auto last = first;
        for (; std::next(last) != all.end(); ++last) {
            const std::optional<int> gained = growth(last->printed, std::next(last)->printed);
            if (!gained) break;
            steps += *gained > 0 ? 1 : 0;
        }
        if (steps >= 2) all.erase(first, last);
        first = std::next(last);
    }
}

/// Whether a list only tells the grid's walk again, perhaps without its first square or with
/// another end.
bool retells(const Finding& list, const Finding& grid) {
    if (list.run.form != Form::list || grid.run.form != Form::grid) return false;
    const std::optional<LegalWalk> told = walk_in(list.run);
    const std::optional<LegalWalk> shown = walk_in(grid.run);
    if (!told || !shown || shown->tour.length() < 2) return false;
    const Tour& tour = shown->tour;
    Tour rest(tour.size(), tour.start() + tour.moves().front());
    std::for_each(tour.moves().begin() + 1, tour.moves().end(),
                  [&](Move move) { rest.append(move); });
    const std::string shape = shape_of(told->tour);
    const std::string whole = shape_of(tour);
    const std::size_t sure = whole.size() - 1;  // a list's end may come from the text after it
    const bool begins_alike = shape.substr(0, sure) == whole.substr(0, sure);
    return (begins_alike && shape.size() <= whole.size() + 1) || shape == shape_of(rest);
}

}  // namespace

Findings without_repeats(Findings findings, std::string_view text) {
    remove_earlier_states(findings);
    for (auto one = findings.begin(); one != findings.end() && std::next(one) != findings.end();
         ++one) {
        Finding& next = *std::next(one);
        if (!retells(*one, next) && !retells(next, *one)) continue;
        if (one->run.form == Form::list) std::swap(*one, next);
        one->counts.insert(one->counts.end(), next.counts.begin(), next.counts.end());
        one->notes = weigh_counts(one->run, one->counts, text);
        findings.erase(std::next(one));
    }
    return findings;
}

}  // namespace knights_tour
