// Which count a run is judged by. In doubt, don't accuse: a plain count is false only if no count
// speaks for the run. But no false count passes in silence, so any other that says how far the
// knight got is quoted in a note.

#include <utility>

#include "knights_tour/grader/check/legality.hpp"
#include "knights_tour/grader/find/find.hpp"

namespace knights_tour {
namespace {

/// A slip in a program's counting is off by this much at most.
constexpr int near_miss = 4;

/// Gives 'line 9 says "64 squares were visited"'.
std::string quote_of(const Count& count, std::string_view text) {
    constexpr std::size_t longest_quote = 120;  // bytes
    std::string_view line = count.line.in(text);
    line = line.substr(0, line.find_last_not_of(' ') + 1).substr(line.find_first_not_of(' '));
    return "line " + std::to_string(count.line_number) + " says \"" +
           printable(line.substr(0, longest_quote)) +
           (line.size() > longest_quote ? "...\"" : "\"");
}

/// Weighs each of the counts beside one run, in the light of the others.
class Scales {
public:
    Scales(const Run& run, const Counts& counts) : squares_(squares_visited(run)), size_(run.size) {
        for (const Count& count : counts) {
            const bool leaves_out_start = count.claim.count == squares_ - 1;
            const bool speaks_for_run = count.may_clear_run && count.claim.count > 0 &&
                                        (is_true(count) || leaves_out_start);
            is_settled_ = is_settled_ || speaks_for_run;
            is_any_true_ = is_any_true_ || is_true(count);
            is_walk_stated_ = is_walk_stated_ || count.claim.fits(squares_);
        }
    }

    [[nodiscard]] bool is_true(const Count& count) const { return fits(count, squares_, size_); }

    [[nodiscard]] bool may_be_claim(const Count& count) const {
        if (!count.is_plain()) return false;
        // "Moves: 0" and "Moves: 311" may count the steps that a search took back, or took in all.
        const auto [number, unit] = count.claim;
        if (unit == Unit::moves && number > size_.area()) return false;
        if (is_true(count)) return true;
        // "60 squares were visited" above a full tour may end the output of an earlier trial.
        if (count.direction == Direction::up && number < squares_) return false;
        return !is_settled_ && !may_be_of_other_walk(count) &&
               (unit == Unit::squares || number > 0);
    }

    [[nodiscard]] bool needs_note(const Count& count) const {
        const auto [number, unit] = count.claim;
        const bool is_effort = unit == Unit::moves && number > size_.area() + near_miss;
        if (is_true(count) || is_effort) return false;
        if (may_be_of_other_walk(count) && is_walk_stated_) return false;
        if (count.clarity >= Clarity::remark) return true;
        const bool is_near_miss =
            number >= squares_ - near_miss && number <= size_.area() + near_miss;
        const bool may_be_its_count =
            count.clarity == Clarity::mention || (count.clarity == Clarity::figure && is_near_miss);
        return may_be_its_count && !is_any_true_;
    }

private:
    /// A count far below the walk is most often of something else, as in "My old version visited 40
    /// squares" or "20 of 25 squares". It is surely of this walk only if it is plain, its line says
    /// nothing more, and any total is this board's.
    [[nodiscard]] bool may_be_of_other_walk(const Count& count) const {
        const Claim whole{count.total.value_or(size_.area()), count.claim.unit};
        const bool is_sure = count.is_plain() && count.is_all_said && whole.fits(size_.area());
        return count.claim.count < squares_ - near_miss && !is_sure;
    }

    int squares_;
    Size size_;
    bool is_settled_ = false;      ///< A count with a unit speaks for the run.
    bool is_any_true_ = false;     ///< A count fits the walk, or the squares that are left.
    bool is_walk_stated_ = false;  ///< A count fits the walk itself.
};

}  // namespace

bool fits(const Count& count, int squares, Size size) {
    const bool may_be_rest =
        !count.is_plain() && (count.clarity < Clarity::remark || count.claim.count > 0);
    return count.claim.fits(squares) || (may_be_rest && count.claim.count == size.area() - squares);
}

std::string weigh_counts(Run& run, const Counts& counts, std::string_view text) {
    run.claim.reset();
    if (counts.empty()) return "";
    const Scales scales(run, counts);
    std::string accusation;
    std::string notes;
    int last_quoted = 0;
    for (const Count& count : counts) {
        if (!run.claim && scales.may_be_claim(count)) {
            run.claim = count.claim;
            // The claim may decide whether a lone 0 is the start, so the squares are counted again.
            if (!scales.is_true(count) && !count.claim.fits(squares_visited(run)))
                accusation = "; " + quote_of(count, text);
        } else if (scales.needs_note(count) &&
                   std::exchange(last_quoted, count.line_number) != count.line_number) {
            notes += "; note: " + quote_of(count, text);
        }
    }
    return accusation + notes;
}

}  // namespace knights_tour
