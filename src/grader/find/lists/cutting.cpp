// Where a list ends. It goes on by a move to a new square, and through a wrong step too while it
// keeps its lead and its spacing. A new run goes over the first squares again, while a search keeps
// those.

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "knights_tour/grader/find/lists/squares.hpp"

namespace knights_tour {
namespace {

constexpr std::size_t sample = 8;      // So many squares tell a walk from chance.
constexpr std::size_t lookahead = 32;  // So many squares show what a walk does next.
constexpr int lucky_moves = 3;         // A stretch of a long table may show so many by chance.

/// Takes one list from a reading. `at` is a place in the reading, and stands for the step to there.
class Cutter {
public:
    explicit Cutter(const Squares& reading) : reading_(reading) {}

    List take_list(std::size_t& at) {
        List list{{reading_[at]}};
        places_.emplace(key(at), 0);
        int turns = 0;  // wrong steps, and steps back
        for (; ++at < reading_.size() && goes_on(at, list); list.squares.push_back(reading_[at])) {
            list.moves += is_onward(at) && !list.is_search ? 1 : 0;
            balance_ += is_onward(at) ? 1 : -1;
            list.weight = std::max(list.weight, balance_ - lucky_moves);
            turns += !is_move(at) || is_step_back(at) ? 1 : 0;
            if (!places_.emplace(key(at), places_.size()).second) revisited_.insert(key(at));
            list.is_search = turns >= 2 && revisited_.size() >= 3;  // more than one slip
            spacing_ = std::max(spacing_, lines_to(at));
        }
        list.weight = std::max(list.weight, balance_);
        return list;
    }

private:
    [[nodiscard]] int key(std::size_t at) const {
        return reading_[at]->square.row * 4 * longest_side + reading_[at]->square.col;
    }
    [[nodiscard]] int lines_to(std::size_t at) const {
        return reading_[at]->line - reading_[at - 1]->line;
    }
    /// Options between two squares take more lines or fewer, and are not counted here.
    [[nodiscard]] int other_lines_to(std::size_t at) const {
        return reading_[at]->other_lines - reading_[at - 1]->other_lines;
    }
    [[nodiscard]] bool is_move(std::size_t at) const {
        return is_step(reading_[at - 1], reading_[at]);
    }
    [[nodiscard]] bool is_onward(std::size_t at) const {
        return at >= reading_.size() || (is_move(at) && places_.count(key(at)) == 0);
    }
    [[nodiscard]] bool is_step_back(std::size_t at) const {
        return at >= 2 && at < reading_.size() && is_move(at) && key(at) == key(at - 2);
    }
    /// A knight that marks no square ends up going "(0, 0) (1, 2) (0, 0) (1, 2) (0, 0)". One step
    /// back may be the start of another run, but a series of them is not.
    [[nodiscard]] bool is_to_and_fro(std::size_t at) const {
        return is_step_back(at) &&
               (is_step_back(at - 1) || (is_step_back(at + 1) && is_step_back(at + 2)));
    }
    [[nodiscard]] bool keeps_lead(std::size_t at) const {
        return reading_[at]->lead == reading_[at - 1]->lead;
    }
    [[nodiscard]] bool keeps_lead_and_spacing(std::size_t at) const {
        const bool sets_spacing = at + 1 < reading_.size() && lines_to(at) == lines_to(at + 1);
        const bool has_only_options_between = has_lead(reading_[at]) && other_lines_to(at) == 0;
        return keeps_lead(at) &&
               (lines_to(at) <= spacing_ || sets_spacing || has_only_options_between);
    }

    [[nodiscard]] bool goes_on(std::size_t at, const List& list) const {
        const bool is_long = list.squares.size() >= sample;
        if (is_onward(at)) {
            // "Now at (1, 2)" may be far from the square before, with the options between them.
            const bool is_familiar = keeps_lead(at) && (is_long || has_lead(reading_[at]));
            const bool leads_on = is_familiar && is_onward(at + 1) && is_onward(at + 2);
            if (balance_ >= 0 && (lines_to(at) <= spacing_ || leads_on)) return true;
            if (keeps_lead_and_spacing(at)) return true;
        }
        if (is_to_and_fro(at) && keeps_lead_and_spacing(at)) return true;
        const bool only_names_start = list.squares.size() == 1 && key(at) == key(at - 1);
        if (!is_long) return keeps_lead_and_spacing(at) && !only_names_start;
        if (!keeps_lead(at)) return false;
        if (list.is_search) return list.weight >= least_weight;
        return balance_ > -least_weight && is_same_walk(at);
    }

    /// What the squares from one place on say about the list so far.
    struct Outlook {
        std::size_t squares = 0;
        std::size_t early = 0;  ///< So many of them are in the first half of the list,
        std::size_t late = 0;   ///< and so many in the second.
        int balance = 0;        ///< This is their knight's moves, less their wrong steps.
    };

    [[nodiscard]] Outlook outlook_from(std::size_t at, bool is_gap) const {
        Outlook ahead;
        for (std::size_t next = at; next < std::min(at + lookahead, reading_.size()); ++next) {
            // "Bob: (0, 0) (1, 2)" says nothing about a step in "Ann: (4, 4) (2, 3)" above it.
            if (!keeps_lead(next)) break;
            // Nor do the squares past a line such as "Run 2", unless the step is across that line.
            if (!is_gap && next > at && other_lines_to(next) > other_lines_to(at - 1)) break;
            ++ahead.squares;
            ahead.balance += is_move(next) ? 1 : -1;
            const auto seen = places_.find(key(next));
            if (seen != places_.end())
                ++(2 * seen->second < places_.size() ? ahead.early : ahead.late);
        }
        return ahead;
    }

    /// Whether the list goes on through a wrong step, a revisit or a gap. The squares that come
    /// next decide that.
    [[nodiscard]] bool is_same_walk(std::size_t at) const {
        const bool is_gap = !keeps_lead_and_spacing(at);
        const Outlook ahead = outlook_from(at, is_gap);
        if (is_gap) return is_same_search(at, ahead);
        // A second run may follow the first at once, and soon visits its early squares again:
        //     (5, 4)    ends the first run, which began "(0, 0)", "(1, 2)", "(0, 4)"
        //     (0, 0)    begins the second
        const bool is_new_run =
            ahead.balance > 0 && ahead.early > 0 && ahead.early + ahead.late > 3;
        // But in "a8 c7 e8 ... a6 c7 e8" on one line, the same knight comes round to c7 again.
        const bool is_in_mid_line = is_move(at) && lines_to(at) == 0;
        return !is_new_run || is_in_mid_line;
    }

    /// Past a gap, the same walk is nearly always a search that has taken some moves back:
    ///     try (0, 7)
    ///     dead end
    ///     try (0, 3)
    [[nodiscard]] bool is_same_search(std::size_t at, const Outlook& ahead) const {
        // A search keeps its first squares, while the list after "Run 2" visits them again.
        if (ahead.early > 0) return false;
        const bool has_words = has_lead(reading_[at]);
        const bool goes_by_moves = ahead.balance > 0;
        // After a short list, "try (0, 3)" and the lines below it go on to new squares.
        if (has_words && goes_by_moves && ahead.late <= 1) return true;
        // Another run does not miss the first half of a long list by chance, so there any eight
        // lines like "try (0, 3)" will do.
        if (has_words && places_.size() >= 3 * sample) return ahead.squares >= sample;
        // A short list, or a bare one with "(1, 3)" below "dead end", must try its late squares
        // again.
        return goes_by_moves && ahead.late >= sample;
    }

    const Squares& reading_;
    /// For each square, this is how many were visited before it.
    std::unordered_map<int, std::size_t> places_;
    std::unordered_set<int> revisited_;
    int balance_ = 0;  ///< The list's moves to new squares, less its other steps.
    int spacing_ = 1;  ///< The most lines from one square of the list to the next.
};

}  // namespace

List take_list(const Squares& reading, std::size_t& at) { return Cutter(reading).take_list(at); }

}  // namespace knights_tour
