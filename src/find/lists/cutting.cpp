// Where a list ends. It goes on by a move to a new square, and through a wrong step too while it is
// written alike. A new run goes over the first squares again, while a search keeps those.

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "knights_tour/input/table.hpp"
#include "squares.hpp"

namespace knights_tour {
namespace {

constexpr std::size_t sample = 8;      // enough squares to tell a walk from chance
constexpr std::size_t lookahead = 32;  // and to see what it does next
constexpr int lucky_moves = 3;         // that a stretch of a long table may show

/// Takes one list from a reading. `at` is a place in the reading, and stands for the step to there.
class Cutter {
public:
    explicit Cutter(const Squares& reading) : all_(reading) {}

    List take_list(std::size_t& at) {
        List list{{all_[at]}};
        places_.emplace(key(at), 0);
        int turns = 0;  // wrong steps, and steps back
        for (; ++at < all_.size() && goes_on(at, list); list.squares.push_back(all_[at])) {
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
        return all_[at]->square.row * 4 * longest_side + all_[at]->square.col;
    }
    [[nodiscard]] int lines_to(std::size_t at) const { return all_[at]->line - all_[at - 1]->line; }
    /// Options between two squares take more lines or fewer, and are not counted here.
    [[nodiscard]] int other_lines_to(std::size_t at) const {
        return all_[at]->other_lines - all_[at - 1]->other_lines;
    }
    [[nodiscard]] bool is_move(std::size_t at) const { return is_step(all_[at - 1], all_[at]); }
    [[nodiscard]] bool is_onward(std::size_t at) const {
        return at >= all_.size() || (is_move(at) && places_.count(key(at)) == 0);
    }
    [[nodiscard]] bool is_step_back(std::size_t at) const {
        return at >= 2 && at < all_.size() && is_move(at) && key(at) == key(at - 2);
    }
    /// A knight that marks no square ends up going "(0, 0) (1, 2) (0, 0) (1, 2) (0, 0)". One step
    /// back may be the start of another run, but a series of them is not.
    [[nodiscard]] bool is_to_and_fro(std::size_t at) const {
        return is_step_back(at) &&
               (is_step_back(at - 1) || (is_step_back(at + 1) && is_step_back(at + 2)));
    }
    [[nodiscard]] bool is_worded_alike(std::size_t at) const {
        return all_[at]->lead == all_[at - 1]->lead;
    }
    [[nodiscard]] bool is_written_alike(std::size_t at) const {
        const bool sets_spacing = at + 1 < all_.size() && lines_to(at) == lines_to(at + 1);
        const bool has_only_options_between = has_lead(all_[at]) && other_lines_to(at) == 0;
        return is_worded_alike(at) &&
               (lines_to(at) <= spacing_ || sets_spacing || has_only_options_between);
    }

    [[nodiscard]] bool goes_on(std::size_t at, const List& list) const {
        const bool is_long = list.squares.size() >= sample;
        if (is_onward(at)) {
            // "Now at (1, 2)" may be far from the square before, with the options between them.
            const bool is_familiar = is_worded_alike(at) && (is_long || has_lead(all_[at]));
            const bool leads_on = is_familiar && is_onward(at + 1) && is_onward(at + 2);
            if (balance_ >= 0 && (lines_to(at) <= spacing_ || leads_on)) return true;
            if (is_written_alike(at)) return true;
        }
        if (is_to_and_fro(at) && is_written_alike(at)) return true;
        const bool only_names_start = list.squares.size() == 1 && key(at) == key(at - 1);
        if (!is_long) return is_written_alike(at) && !only_names_start;
        if (!is_worded_alike(at)) return false;
        if (list.is_search) return list.weight >= least_weight;
        return balance_ > -least_weight && is_same_walk(at);
    }

    /// By the squares that come next. Past a gap, little but a search is the same walk.
    [[nodiscard]] bool is_same_walk(std::size_t at) const {
        const bool is_gap = !is_written_alike(at);
        std::size_t early = 0;  // squares from the first half of the list
        std::size_t late = 0;
        int balance = 0;
        std::size_t next = at;
        for (; next < std::min(at + lookahead, all_.size()); ++next) {
            // Past a line such as "Run 2", the squares say nothing about the step in question.
            const bool is_near = next == at || other_lines_to(next) <= other_lines_to(at - 1);
            if (!is_worded_alike(next) || !(is_gap || is_near)) break;
            balance += is_move(next) ? 1 : -1;
            const auto seen = places_.find(key(next));
            if (seen != places_.end()) ++(2 * seen->second < places_.size() ? early : late);
        }
        if (is_gap) {
            // Another run may miss the first half of a short list by chance, but not of a long one.
            const bool is_telling = places_.size() >= 3 * sample && has_lead(all_[at]);
            const bool tries_again =
                is_telling ? next - at >= sample : late >= sample && balance > 0;
            const bool is_the_rest = late <= 1 && balance > 0 && has_lead(all_[at]);
            return early == 0 && (tries_again || is_the_rest);
        }
        const bool is_new_run = balance > 0 && early > 0 && early + late > 3;
        const bool is_in_mid_line = is_move(at) && lines_to(at) == 0;
        return !is_new_run || is_in_mid_line;
    }

    const Squares& all_;
    std::unordered_map<int, std::size_t> places_;  ///< In the order of first visits.
    std::unordered_set<int> revisited_;
    int balance_ = 0;  ///< Its moves to new squares, less its other steps.
    int spacing_ = 1;  ///< The most lines from one square of the list to the next.
};

}  // namespace

List take_list(const Squares& reading, std::size_t& at) { return Cutter(reading).take_list(at); }

}  // namespace knights_tour
