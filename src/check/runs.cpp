#include "knights_tour/check/runs.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "candidate.hpp"
#include "knights_tour/check/likeness.hpp"
#include "knights_tour/input/cells.hpp"
#include "knights_tour/input/table.hpp"
#include "walk.hpp"

namespace knights_tour {
namespace {

/// Looks for lists between the grids that are runs. Other grids give way to a list in their place.
Candidates with_lists(Candidates grids, std::string_view text, std::optional<Size> board) {
    Candidates all;
    const char* done = text.data();
    int line = 1;
    for (auto first = grids.begin();;) {
        const auto run = std::find_if(
            first, grids.end(), [](const Candidate& one) { return one.standing == Standing::run; });
        const char* end = run == grids.end() ? text.data() + text.size() : run->text.data();
        const std::string_view part(done, static_cast<std::size_t>(end - done));
        for (Candidate& list : read_lists(part, LineNumber{line}, text, board)) {
            for (; first != run && first->text.data() < list.text.data() + list.text.size();
                 ++first) {
                if (first->text.data() + first->text.size() <= list.text.data())
                    all.push_back(std::move(*first));
            }
            all.push_back(std::move(list));
        }
        std::move(first, run, std::back_inserter(all));
        if (run == grids.end()) return all;
        end += run->text.size();
        line += static_cast<int>(std::count(std::exchange(done, end), end, '\n'));
        all.push_back(std::move(*run));
        first = run + 1;
    }
}

/// How many moves later a board is printed, if it is a later state of the one before: the next
/// numbers are added, even over old ones, and no number changes otherwise.
std::optional<int> growth(const Candidate& before, const Candidate& after) {
    if (before.printed.empty() || before.printed.size() != after.printed.size())
        return std::nullopt;
    const auto highest = [](const Candidate& one) {
        return std::max(0, *std::max_element(one.printed.begin(), one.printed.end()));
    };
    const int last = highest(before);
    int gained = 0;
    for (std::size_t cell = 0; cell < before.printed.size(); ++cell) {
        if (after.printed[cell] > last) {
            ++gained;
        } else if (std::max(after.printed[cell], 0) != std::max(before.printed[cell], 0)) {
            return std::nullopt;
        }
    }
    return highest(after) - last == gained ? std::optional(gained) : std::nullopt;
}

/// Keeps only the last state of a board that is printed again and again as it fills. Two states
/// may be two runs, of which one stopped early, unless the first is only the start.
Candidates without_earlier_states(Candidates all) {
    Candidates kept;
    for (auto first = all.begin(); first != all.end();) {
        int steps = count_from(1, first->entry.run) == 1 ? 1 : 0;
        auto last = first;
        for (; last + 1 != all.end(); ++last) {
            const std::optional<int> gained = growth(*last, last[1]);
            if (!gained) break;
            steps += *gained > 0 ? 1 : 0;
        }
        std::move(steps >= 2 ? last : first, last + 1, std::back_inserter(kept));
        first = last + 1;
    }
    return kept;
}

/// Whether a list only tells the grid's walk again, perhaps without its first square or with
/// another end.
bool retells(const Entry& list, const Entry& grid) {
    if (list.form != Form::list || grid.form != Form::grid) return false;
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
    return (shape.size() <= whole.size() + 1 && shape.substr(0, sure) == whole.substr(0, sure)) ||
           shape == shape_of(rest);
}

}  // namespace

HandIn read_hand_in(const Text& text, std::optional<Size> board) {
    const std::string content =
        with_empty_cells_marked(with_sentences_parted(with_decimal_points(text.content)));
    Candidates grids = read_grids(content, board.value_or(Size{lab_side, lab_side}));
    HandIn hand_in;
    std::vector<Entry>& entries = hand_in.entries;
    bool is_told_twice = false;
    for (Candidate& one : without_earlier_states(
             weigh_counts(with_lists(std::move(grids), content, board), content))) {
        if (one.standing == Standing::unreadable || one.is_jumbled) {
            hand_in.unread.push_back(one.entry.run.line);
            continue;
        }
        Entry& entry = one.entry;
        is_told_twice = !is_told_twice && !entries.empty() &&
                        (retells(entry, entries.back()) || retells(entries.back(), entry));
        if (!is_told_twice) {
            entries.push_back(std::move(entry));
            continue;
        }
        if (entry.form == Form::grid) std::swap(entry, entries.back());
        Run& grid = entries.back().run;
        if (!grid.claim && count_from(1, entry.run) == count_from(1, grid))
            grid.claim = entry.run.claim;
    }
    return hand_in;
}

std::vector<Run> find_runs(const Text& text) {
    std::vector<Run> runs;
    for (Entry& entry : read_hand_in(text, std::nullopt).entries)
        runs.push_back(std::move(entry.run));
    return runs;
}

}  // namespace knights_tour
