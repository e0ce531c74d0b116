// Start. A start may be unnumbered: a mark, a 0 among other zeros, a number that follows no other,
// or a square that a list leaves out. Where taking it so gives a better verdict, it is taken so. A
// square with nothing to show for it must make the walk ok.

#include <algorithm>
#include <tuple>
#include <utility>

#include "knights_tour/grader/check/mistakes.hpp"
#include "knights_tour/grader/check/verdict.hpp"
#include "knights_tour/grader/find/find.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

bool is_beside(const Run& run, std::size_t cell, int number) {
    const std::optional<Square> square = square_with(number, run);
    return square && move_between(square_at(run, cell), *square);
}

std::ptrdiff_t cells_with(int number, const Run& run) {
    return std::count(run.numbers.begin(), run.numbers.end(), number);
}

Run without_zeros(Run run) {
    std::replace(run.numbers.begin(), run.numbers.end(), 0, not_visited);
    return run;
}

/// What a possible start must do for the verdict before it is taken. A start with less evidence for
/// it must do more.
enum class Demand {
    no_harm,  ///< A "K" beside the 1 is taken unless it makes the verdict worse.
    better,   ///< The numbers in "Lab 3, part 2" are taken only if they improve the verdict.
    ok        ///< One empty square among others is taken only if it makes the walk ok.
};

struct Start {
    std::size_t cell = 0;
    LineNumber line{};  ///< Where the run then begins.
    Demand demand = Demand::ok;
};

bool is_met(Demand demand, const Run& with_start, const Run& without) {
    if (demand == Demand::no_harm) return true;  // a worse reading loses to the others anyway
    const Grade grade = grade_of(with_start);
    return (demand == Demand::better || grade == Grade::ok) && grade < grade_of(without);
}

class StartReader {
public:
    /// `knight` is the mark that an earlier grid had on its last square.
    StartReader(const Finding& finding, std::string_view text, std::string_view knight)
        : finding_(finding), printed_(finding.run), text_(text), knight_(knight) {}

    [[nodiscard]] Run best_reading() const {
        std::vector<Run> readings;
        readings.push_back(completed(printed_));
        // Where nothing else stands for an empty square, a lone 0 may be the one square missed.
        if (has_lone_zero(printed_) && cells_with(not_visited, readings[0]) == 0)
            readings.push_back(completed(without_zeros(readings[0])));
        for (const Start& start : possible_starts()) {
            Run run = completed(with_start(start.cell));
            run.line = start.line;
            const bool gains = is_met(start.demand, run, readings[0]);
            const bool mends_nothing = is_list() && grade_of(run) == Grade::invalid;
            if (gains && !mends_nothing) readings.push_back(std::move(run));
        }
        const auto is_worse = [this](const Run& a, const Run& b) { return merit(a) < merit(b); };
        return std::move(*std::max_element(readings.begin(), readings.end(), is_worse));
    }

private:
    [[nodiscard]] bool is_list() const { return finding_.run.form == Form::list; }

    [[nodiscard]] bool has_one_gap(const Run& run) const {
        return cells_with(not_visited, run) == 1 && cells_with(0, printed_) == 0;
    }

    /// Whether the only cell without a move number has a 0 or a ".", as a square that was missed
    /// has.
    [[nodiscard]] bool may_miss_one_square() const {
        const auto is_usual = [](const Mark& mark) { return is_usual_mark(mark.word); };
        return count_from(1, printed_) + 1 == printed_.size.area() &&
               std::all_of(finding_.marks.begin(), finding_.marks.end(), is_usual);
    }

    /// Between equal verdicts the count decides. A square that may have been missed is then read so
    /// that a known mistake explains the walk. Failing that, a mark is more likely visited than
    /// not.
    [[nodiscard]] std::tuple<int, bool, bool, int> merit(const Run& run) const {
        const int squares = squares_visited(run);
        const Grade grade = grade_of(run);
        const bool is_explained =
            grade == Grade::off_rule && may_miss_one_square() && diagnose(walk_in(run)->tour);
        return {-static_cast<int>(grade), run.claim && run.claim->fits(squares), is_explained,
                squares};
    }

    [[nodiscard]] std::vector<Start> possible_starts() const {
        std::vector<Start> starts;
        const auto highest = std::max_element(printed_.numbers.begin(), printed_.numbers.end());
        const std::optional<Square> one = square_with(1, printed_);
        for (const Mark& mark : finding_.marks) {
            if (!is_beside(printed_, mark.cell, one ? 1 : 2)) continue;
            // A lone "." a move from both ends is as likely the one square missed.
            const bool may_be_missed =
                is_usual_mark(mark.word) && is_beside(printed_, mark.cell, *highest);
            Start start{mark.cell, is_list() ? mark.line : printed_.line, Demand::no_harm};
            if (mark.may_be_title) start.demand = Demand::better;
            if (may_be_missed) start.demand = Demand::ok;
            starts.push_back(start);
        }
        if (!one) return starts;  // a grid that counts from 2 has lost its start, and is left so
        for (const Move move : all_moves) {
            if (!printed_.size.contains(*one + move)) continue;
            const std::size_t cell = cell_at(printed_, *one + move);
            const int number = printed_.numbers[cell];
            if (number <= 0 && !has_lone_zero(printed_))
                starts.push_back({cell, printed_.line, Demand::ok});
            if (number != *highest) continue;
            if (const std::optional<Demand> demand = demand_on_highest(cell))
                starts.push_back({cell, printed_.line, *demand});
        }
        return starts;
    }

    /// Some programs number their start 64 or 65. `cell` has the highest number and is a move from
    /// the 1. It may be the start only if its number strays from the walk: it skips some, as 64
    /// does after 55, or it fills the board but is no move from the number before.
    [[nodiscard]] std::optional<Demand> demand_on_highest(std::size_t cell) const {
        const int highest = printed_.numbers[cell];
        int last = 0;
        for (const int number : printed_.numbers)
            last = number < highest ? std::max(last, number) : last;
        const bool is_beside_last = is_beside(printed_, cell, last);
        const bool strays =
            highest > last + 1 || (highest == printed_.size.area() && !is_beside_last);
        if (!strays) return std::nullopt;
        // If it is a move from the last square too, it may as well be the end with a wrong number.
        const bool has_start = first_number_of(printed_) == 0;
        return is_beside_last || has_start ? Demand::ok : Demand::no_harm;
    }

    /// A grid keeps its own numbers, and a list is numbered from 1.
    [[nodiscard]] Run with_start(std::size_t cell) const {
        Run run = without_zeros(printed_);
        for (int& number : run.numbers) number += is_list() && number > 0 ? 1 : 0;
        run.numbers[cell] = square_with(1, run) ? 0 : 1;
        return run;
    }

    /// Whether a mark is the knight on its last square. A lone "." on the only square without a
    /// number is more likely a square that was missed, so it is the knight only if a count says so.
    [[nodiscard]] bool is_end(const Mark& mark, const Run& run, int highest) const {
        if (highest < 1 || highest > run.size.area() || !is_beside(run, mark.cell, highest))
            return false;
        const auto counts_it = [highest](const Count& count) {
            return count.is_plain() && count.claim.fits(highest + 1) && !count.claim.fits(highest);
        };
        const bool may_be_missed =
            has_one_gap(run) && is_usual_mark(mark.word) && mark.word != knight_;
        return !may_be_missed ||
               std::any_of(finding_.counts.begin(), finding_.counts.end(), counts_it);
    }

    /// Gives the run with its claim, and with each other mark taken for the end, an empty square or
    /// a misprint.
    [[nodiscard]] Run completed(Run run) const {
        for (const Mark& mark : finding_.marks) {
            const int highest = *std::max_element(run.numbers.begin(), run.numbers.end());
            if (!is_list() && run.numbers[mark.cell] == not_visited && is_end(mark, run, highest))
                run.numbers[mark.cell] = highest + 1;
        }

        for (const Mark& mark : finding_.marks) {
            const bool is_empty = is_list() || has_one_gap(run) || is_usual_mark(mark.word);
            if (run.numbers[mark.cell] == not_visited && !is_empty && !run.misprint)
                run.misprint = misprint_of(mark.word, mark.line);
        }
        weigh_counts(run, finding_.counts, text_);
        return run;
    }

    const Finding& finding_;
    const Run& printed_;
    std::string_view text_;
    std::string_view knight_;
};

}  // namespace

Findings with_starts(Findings findings, std::string_view text) {
    std::string_view knight;
    for (Finding& finding : findings) {
        Run& run = finding.run;
        if (run.numbers.empty() || !finding.doubt.empty()) continue;
        run = StartReader(finding, text, knight).best_reading();
        finding.notes = weigh_counts(run, finding.counts, text);
        for (const Mark& mark : finding.marks) {
            if (run.numbers[mark.cell] > 1) knight = mark.word;
        }
    }
    return findings;
}

}  // namespace knights_tour
