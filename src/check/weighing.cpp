// Which run a count belongs to, and what it says about that run.

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "candidate.hpp"
#include "count.hpp"
#include "knights_tour/input/words.hpp"
#include "walk.hpp"

namespace knights_tour {
namespace {

/// A candidate with the counts that it can see. One between two candidates may be seen by both.
struct Sighting {
    Candidate* candidate = nullptr;
    std::array<Counts, 2> sides;               ///< Above and below.
    std::array<std::vector<bool>, 2> needs{};  ///< Whether it has no other count in that wording.
    int length = 0;                            ///< From 1 on.
    bool has_lone_zero = false;
    Counts owned{};

    /// Programs count squares, moves, or the squares left, and a lone 0 may be one square more.
    [[nodiscard]] bool fits(const Count& count) const {
        const auto fits_length = [&](int squares) {
            const int number = count.claim.count;
            return number == squares || number == squares - 1 ||
                   number == candidate->entry.run.size.area() - squares;
        };
        const bool may_be_longer = has_lone_zero || candidate->lone_mark;
        return (!candidate->starts_on_zero && fits_length(length)) ||
               (may_be_longer && fits_length(length + 1));
    }

    [[nodiscard]] bool owns_twin_of(const Count& count) const {
        return std::any_of(owned.begin(), owned.end(), [&](const Count& other) {
            return other.wording == count.wording && other.line != count.line;
        });
    }
};

using Sightings = std::vector<Sighting>;

bool is_same(const Count& one, const Count& other) {
    return one.line == other.line && one.claim.count == other.claim.count &&
           one.wording == other.wording;
}

std::size_t place_among(const Counts& counts, const Count& count) {
    return static_cast<std::size_t>(
        std::find_if(counts.begin(), counts.end(),
                     [&](const Count& other) { return is_same(count, other); }) -
        counts.begin());
}

Sightings look_around(const std::vector<Candidate*>& candidates, std::string_view text) {
    constexpr std::size_t longest_prefix = 80;  // of a line, in front of a run
    const auto place = [text](const char* at) {
        return static_cast<std::size_t>(at - text.data());
    };
    Sightings sightings;
    std::size_t gap = 0;
    for (auto one = candidates.begin(); one != candidates.end(); ++one) {
        const std::size_t begin = place((*one)->text.data());
        const std::size_t end = begin + (*one)->text.size();
        const std::size_t next =
            one + 1 == candidates.end() ? text.size() : place(one[1]->text.data());
        std::string_view line =
            text.substr(begin - std::min(begin, longest_prefix), std::min(begin, longest_prefix));
        line.remove_prefix(line.rfind('\n') + 1);
        const Run& run = (*one)->entry.run;
        sightings.push_back({*one,
                             {counts_beside(text.substr(gap, begin - gap), Direction::up, line),
                              counts_beside(text.substr(end, next - end), Direction::down, line)},
                             {},
                             count_from(1, run),
                             has_lone_zero(run)});
        gap = end;
    }
    return sightings;
}

/// A candidate needs a count on one `side` unless it has its twin on the other, and the candidate
/// beyond can spare that. So counts that all stand above their runs, or all below, go to those.
void note_needs(Sighting& one, std::size_t side, const Sighting* beyond) {
    const auto is_spared = [&](const Count& count) {
        const std::size_t place = beyond != nullptr ? place_among(beyond->sides[side], count) : 0;
        return beyond == nullptr || place == beyond->sides[side].size() ||
               !beyond->needs[side][place];
    };
    for (const Count& count : one.sides[side]) {
        const Counts& others = one.sides[1 - side];
        one.needs[side].push_back(
            std::none_of(others.begin(), others.end(), [&](const Count& other) {
                return other.wording == count.wording && is_spared(other);
            }));
    }
}

/// A count between two goes to the one that needs it, or that it fits, or to the nearer.
void share_out(Sightings& all) {
    for (std::size_t at = 0; at < all.size(); ++at) {
        note_needs(all[at], 1, at > 0 ? &all[at - 1] : nullptr);
        note_needs(all[all.size() - 1 - at], 0, at > 0 ? &all[all.size() - at] : nullptr);
    }
    const auto title = [](const Sighting& one, std::size_t side, std::size_t place) {
        const Count& count = one.sides[side][place];
        return std::tuple(bool{one.needs[side][place]}, one.fits(count), -count.distance, side);
    };
    for (std::size_t at = 0; at < all.size(); ++at) {
        for (const std::size_t side : {1U, 0U}) {
            const std::size_t rival = side == 0 ? at - 1 : at + 1;
            for (std::size_t place = 0; place < all[at].sides[side].size(); ++place) {
                const Count& count = all[at].sides[side][place];
                const std::size_t there =
                    rival < all.size() ? place_among(all[rival].sides[1 - side], count) : 0;
                const bool is_contested =
                    rival < all.size() && there < all[rival].sides[1 - side].size();
                if (!is_contested ||
                    title(all[at], side, place) > title(all[rival], 1 - side, there))
                    all[at].owned.push_back(count);
            }
        }
    }
}

/// As "%2d" prints them, with no blanks between three numbers of two digits.
bool has_joined_numbers(std::string_view text) {
    return std::search_n(text.begin(), text.end(), 6, '0',
                         [](char c, char) { return is_digit(c); }) != text.end();
}

/// Whether a count shows that numbers without knight's moves are meant as a run, because neither
/// of the runs around them has a use for it.
bool speaks_for(const Count& count, const Candidate& candidate,
                const std::array<const Sighting*, 2>& runs) {
    const bool is_unreadable = candidate.standing == Standing::unreadable;
    const auto room = is_unreadable
                          ? std::count_if(candidate.text.begin(), candidate.text.end(), is_digit)
                          : candidate.entry.run.size.area();
    if (!count.is_plain() || count.claim.count > room) return false;
    for (const Sighting* run : runs) {
        const std::size_t place = run != nullptr ? place_among(run->owned, count) : 0;
        if (run == nullptr || place == run->owned.size()) continue;
        const bool is_nearer =
            count.distance < run->owned[place].distance && candidate.standing != Standing::empty;
        return run->owns_twin_of(count) ||
               (is_nearer && count.plainness == Plainness::statement &&
                (!run->fits(count) || (is_unreadable && has_joined_numbers(candidate.text))));
    }
    return count.plainness == Plainness::statement;
}

/// Gives the run the plain count that fits it, or else a false one if nothing speaks for it.
void settle_claim(const Sighting& one) {
    Candidate& candidate = *one.candidate;
    Run& run = candidate.entry.run;
    const int shortest = one.length + (candidate.starts_on_zero ? 1 : 0);
    const int longest = one.length + (one.has_lone_zero || candidate.lone_mark ? 1 : 0);
    const bool is_settled = std::any_of(one.owned.begin(), one.owned.end(),
                                        [&](const Count& count) { return one.fits(count); });
    for (const Count& count : one.owned) {
        const Claim claim = count.claim;
        if (!count.is_plain() || !(is_settled ? claim.fits(shortest) || claim.fits(longest)
                                              : claim.count <= run.size.area()))
            continue;
        run.claim = claim;
        if (candidate.lone_mark && is_settled && !claim.fits(shortest))
            run.numbers[*candidate.lone_mark] = longest;
        return;
    }
}

template <typename Test>
Sightings sightings_of(Candidates& candidates, std::string_view text, Test passes) {
    std::vector<Candidate*> chosen;
    for (Candidate& candidate : candidates) {
        if (passes(candidate)) chosen.push_back(&candidate);
    }
    Sightings sightings = look_around(chosen, text);
    share_out(sightings);
    return sightings;
}

}  // namespace

Candidates weigh_counts(Candidates candidates, std::string_view text) {
    const auto is_run = [](const Candidate& candidate) {
        return candidate.standing == Standing::run;
    };
    const Sightings runs = sightings_of(candidates, text, is_run);
    std::size_t below = 0;
    for (const Sighting& one :
         sightings_of(candidates, text, [](const Candidate&) { return true; })) {
        const auto speaks = [&](const Count& count) {
            return speaks_for(count, *one.candidate,
                              {below > 0 ? &runs[below - 1] : nullptr,
                               below < runs.size() ? &runs[below] : nullptr});
        };
        if (is_run(*one.candidate)) {
            ++below;
        } else if (std::none_of(one.owned.begin(), one.owned.end(), speaks)) {
            one.candidate->standing = Standing::no_run;
        }
    }

    Candidates kept;
    const auto is_left = [](const Candidate& candidate) {
        return candidate.standing != Standing::no_run;
    };
    for (const Sighting& one : sightings_of(candidates, text, is_left)) {
        settle_claim(one);
        kept.push_back(std::move(*one.candidate));
    }
    return kept;
}

}  // namespace knights_tour
