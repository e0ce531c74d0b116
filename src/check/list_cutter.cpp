#include <algorithm>
#include <cstdint>
#include <unordered_set>

#include "knights_tour/input/table.hpp"
#include "knights_tour/input/words.hpp"
#include "stops.hpp"

namespace knights_tour {
namespace {

/// Lines such as "a8-c7 c7-e8" name each square twice.
Stops without_echoes(const Stops& stops) {
    const auto repeats = [&](std::size_t at) {
        return at > 0 && at < stops.size() && stops[at].square == stops[at - 1].square;
    };
    Stops kept;
    for (std::size_t at = 0; at < stops.size(); ++at) {
        const bool is_echo = repeats(at) && !repeats(at - 1) &&
                             (repeats(at - 2) || (repeats(at + 2) && !repeats(at + 1)));
        if (!is_echo) kept.push_back(stops[at]);
    }
    return kept;
}

/// Cuts squares into lists. A list goes on through a wrong step as long as it is written alike,
/// and ends where the squares that it has visited come again.
class ListCutter {
public:
    ListCutter(const Stops& stops, std::string_view part)
        : stops_(without_echoes(stops)), part_(part) {}

    std::vector<Stops> cut() {
        std::vector<Stops> lists;
        for (std::size_t at = 0; at < stops_.size(); ++at) {
            if (at == 0 || !goes_on(at, lists.back())) {
                lists.emplace_back();
                seen_ = {};
                spacing_ = 1;
                moves_ = 0;
            } else {
                moves_ += is_step(stops_[at - 1], stops_[at]) ? 1U : 0U;
                spacing_ = std::max(spacing_, stops_[at].line - stops_[at - 1].line);
            }
            lists.back().push_back(stops_[at]);
            seen_.insert(key(at));
        }
        return lists;
    }

private:
    /// Enough squares to tell whether a list begins.
    static constexpr std::size_t sample = 8;

    [[nodiscard]] std::int64_t key(std::size_t at) const {
        return std::int64_t{stops_[at].square.row} * 4 * longest_side + stops_[at].square.col;
    }

    /// The letters in front of a square on its line, back to the square before it.
    [[nodiscard]] std::string lead(std::size_t at) const {
        const char* from = at > 0 ? end_of(stops_[at - 1]) : part_.data();
        std::string letters;
        const char* end = stops_[at].text.data();
        for (const char* c = end;
             c > from && c[-1] != '\n' && static_cast<std::size_t>(end - c) < longest_phrase; --c) {
            if (is_letter(c[-1]) && (c == end || !is_digit(*c))) letters += c[-1];
        }
        return letters;
    }

    [[nodiscard]] bool is_written_alike(std::size_t at) const {
        const int lines = stops_[at].line - stops_[at - 1].line;
        const bool sets_spacing =
            at + 1 < stops_.size() && lines == stops_[at + 1].line - stops_[at].line;
        return (lines <= spacing_ || sets_spacing) && lead(at) == lead(at - 1);
    }

    [[nodiscard]] bool flows(std::size_t at) const {
        return at < stops_.size() && is_step(stops_[at - 1], stops_[at]) && is_written_alike(at);
    }

    /// Whether the next squares are moves too, which one stray pair of numbers would not show.
    [[nodiscard]] bool leads_on(std::size_t at) const {
        for (std::size_t next = at + 1; next < std::min(at + 4, stops_.size()); ++next) {
            if (!is_step(stops_[next - 1], stops_[next])) return false;
        }
        return true;
    }

    /// Whether a walk begins here that covers the list's squares again.
    [[nodiscard]] bool starts_again(std::size_t at, std::size_t length, bool flows_in) const {
        const bool starts_line = stops_[at].line != stops_[at - 1].line;
        const bool is_seen = seen_.count(key(at)) > 0;
        if (length < sample || at + sample > stops_.size() ||
            (flows_in && !(starts_line && is_seen)))
            return false;
        std::size_t end = at + 1;
        while (flows(end) && (!flows_in || end < at + sample)) ++end;
        while (is_seen && end < at + sample && is_written_alike(end)) ++end;
        std::size_t shared = 0;
        std::size_t steps = 0;
        for (std::size_t next = at; next < end; ++next) {
            shared += seen_.count(key(next));
            steps += next > at && is_step(stops_[next - 1], stops_[next]) ? 1U : 0U;
        }
        return (end >= at + sample || !is_written_alike(at)) && shared > 2 &&
               4 * shared > std::min(end - at, length) && 2 * steps >= end - at;
    }

    [[nodiscard]] bool goes_on(std::size_t at, const Stops& list) const {
        const bool is_move = is_step(stops_[at - 1], stops_[at]);
        const bool is_alike = is_written_alike(at);
        const bool is_worded_alike = !is_alike && !lead(at).empty() && lead(at) == lead(at - 1);
        if (list.size() == 1)
            return (is_alike || (is_move && is_worded_alike && leads_on(at))) &&
                   stops_[at].square != list[0].square;
        if (is_move && stops_[at].square == list[0].square && !flows(at + 1) &&
            (is_alike || stops_[at].line <= stops_[at - 1].line + spacing_))
            return true;  // it closes
        if (!is_alike &&
            (!is_move || seen_.count(key(at)) > 0 || 3 * (moves_ + 1) <= 2 * list.size()))
            return false;
        const bool is_far = stops_[at].line > stops_[at - 1].line + spacing_;
        if (!is_alike && is_far && !(leads_on(at) && (list.size() >= sample || is_worded_alike)))
            return false;
        return !starts_again(at, list.size(), is_move && is_alike);
    }

    Stops stops_;
    std::string_view part_;
    std::unordered_set<std::int64_t> seen_;
    std::size_t moves_ = 0;
    int spacing_ = 1;  ///< The most lines from one square of the list to the next.
};

}  // namespace

std::vector<Stops> lists_among(const Stops& stops, std::string_view part) {
    return ListCutter(stops, part).cut();
}

int count_moves(const Stops& stops) {
    int moves = 0;
    for (std::size_t at = 1; at < stops.size(); ++at)
        moves += is_step(stops[at - 1], stops[at]) ? 1 : 0;
    return moves;
}

}  // namespace knights_tour
