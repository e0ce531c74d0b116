// Counts. A program prints its counts all above its runs, or all below. Numbers that are not surely
// a run are kept as one only if a plain count belongs to them.

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "knights_tour/grader/check/legality.hpp"
#include "knights_tour/grader/find/find.hpp"

namespace knights_tour {
namespace {

/// Gives each finding the counts on one side of it. A finding that is surely a run also gets the
/// counts that stand beyond a neighbour that is not.
template <typename Iterator>
void look(Iterator begin, Iterator end, Direction direction, std::string_view text) {
    constexpr std::size_t longest_prefix = 80;  // of a line, in front of a run
    const bool is_up = direction == Direction::up;
    std::size_t neighbour = is_up ? 0 : text.size();
    std::size_t sure_neighbour = neighbour;
    for (auto one = begin; one != end; ++one) {
        const Extent extent = one->extent;
        std::string_view prefix =
            Extent{extent.begin - std::min(extent.begin, longest_prefix), extent.begin}.in(text);
        prefix.remove_prefix(prefix.rfind('\n') + 1);
        const std::size_t limit = is_sure(*one) ? sure_neighbour : neighbour;
        const Extent gap = is_up ? Extent{limit, extent.begin} : Extent{extent.end, limit};
        const int first_line = static_cast<int>(one->run.line);
        const int last_line = is_up ? 0 : first_line + extent.lines_in(text);
        for (Count& count : counts_beside(text, gap, direction, prefix)) {
            count.line_number = is_up ? first_line - count.distance : last_line + count.distance;
            one->counts.push_back(std::move(count));
        }
        neighbour = is_up ? extent.end : extent.begin;
        if (is_sure(*one)) sure_neighbour = neighbour;
    }
}

/// Whether no other count in the same words stands between this one and the finding.
bool is_nearest(const Count& count, const Finding& finding) {
    return std::none_of(finding.counts.begin(), finding.counts.end(), [&count](const Count& other) {
        return other.direction == count.direction && other.distance < count.distance &&
               other.wording == count.wording;
    });
}

/// How a file uses one wording.
struct Habit {
    int above = 0;  ///< Positive if it stands above its runs, and negative if below.
    int first_line = 0;
    bool recurs = false;  ///< It stands on two lines or more; one line makes no habit.
    bool is_beside_run = false;
};

using Habits = std::map<std::string, Habit>;

/// A habit shows at the ends of a file, where a count has only one neighbour.
Habits habits_of(const Findings& findings) {
    Habits habits;
    for (const Finding& finding : findings) {
        for (const Count& count : finding.counts) {
            Habit& habit = habits.emplace(count.wording, Habit{0, count.line_number}).first->second;
            habit.recurs = habit.recurs || count.line_number != habit.first_line;
            habit.is_beside_run = habit.is_beside_run || is_sure(finding);
        }
    }
    const auto is_run = [](const Finding& one) { return is_sure(one) && one.doubt.empty(); };
    const auto vote = [&](auto begin, auto end, Direction direction) {
        for (const auto& outermost : {begin, std::find_if(begin, end, is_run)}) {
            if (outermost == end) continue;
            for (const Count& count : outermost->counts) {
                if (count.direction == direction && is_nearest(count, *outermost))
                    habits[count.wording].above += direction == Direction::up ? 1 : -1;
            }
        }
    };
    vote(findings.begin(), findings.end(), Direction::up);
    vote(findings.rbegin(), findings.rend(), Direction::down);
    return habits;
}

/// Whether a count could show that numbers without moves are meant as a run. "Moves: 12" could
/// only in a file whose runs have such counts: it may be on a game's screen.
bool could_vouch(const Count& count, const Finding& finding, const Habit& habit) {
    const bool has_room = count.claim.count > 0 && count.claim.count <= finding.run.size.area() + 1;
    const bool is_as_for_runs = count.is_plain() && habit.recurs && habit.is_beside_run;
    return has_room && (count.clarity == Clarity::statement || is_as_for_runs);
}

/// Of the findings that see a count, the one with the greatest right gets it. These questions are
/// asked in turn, and the first that tells two findings apart decides:
/// 1. Is the count on the side where the file usually has it?
/// 2. Is it the finding's nearest count in those words?
/// 3. Is the finding surely a run, and does the count fit it?
/// 4. Is there more than slight evidence that the finding is a run?
/// 5. Are there fewer lines between the two?
/// 6. Is the finding surely a run?
/// 7. Is the count below it?
auto right_to(const Count& count, const Finding& finding, const Habit& habit, int squares) {
    const Run& run = finding.run;
    const bool is_below = count.direction == Direction::down;
    const bool keeps_habit = !habit.recurs || habit.above == 0 || is_below == (habit.above < 0);
    const bool is_right =
        is_sure(finding) && (fits(count, squares, run.size) ||
                             (!finding.marks.empty() && fits(count, squares + 1, run.size)));
    return std::tuple(keeps_habit, is_nearest(count, finding), is_right,
                      finding.evidence != Evidence::slight, -count.distance, is_sure(finding),
                      is_below);
}

}  // namespace

Findings with_counts(Findings findings, std::string_view text) {
    look(findings.rbegin(), findings.rend(), Direction::down, text);
    look(findings.begin(), findings.end(), Direction::up, text);
    const Habits habits = habits_of(findings);
    using Right = decltype(right_to({}, {}, {}, 0));
    std::map<std::pair<int, int>, std::pair<Right, const Finding*>> owners;  // by line and number
    for (const Finding& finding : findings) {
        const int squares = finding.counts.empty() ? 0 : squares_visited(finding.run);
        for (const Count& count : finding.counts) {
            const Habit& habit = habits.at(count.wording);
            auto& [best, owner] = owners[{count.line_number, count.claim.count}];
            if (!is_sure(finding) && !could_vouch(count, finding, habit)) continue;
            const Right right = right_to(count, finding, habit, squares);
            if (owner == nullptr || right > best)
                std::tie(best, owner) = std::pair(right, &finding);
        }
    }
    for (Finding& finding : findings) {
        const auto is_lost = [&](const Count& count) {
            return owners.at({count.line_number, count.claim.count}).second != &finding;
        };
        Counts& counts = finding.counts;
        counts.erase(std::remove_if(counts.begin(), counts.end(), is_lost), counts.end());
    }
    findings.remove_if([](const Finding& one) { return !is_sure(one) && one.counts.empty(); });
    return findings;
}

}  // namespace knights_tour
