// A list that is shown only in part cannot be judged. It says so itself, by move numbers that jump
// or begin late, or by an ellipsis.

#include <algorithm>

#include "knights_tour/grader/check/verdict.hpp"
#include "knights_tour/grader/find/lists/squares.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

constexpr std::string_view shown_in_part =
    "this list is shown only in part, so it cannot be judged; print every square of the tour";

/// An ellipsis that is more characters away than this has nothing to do with the list.
constexpr std::size_t ellipsis_reach = 160;

/// A list whose start has no number may begin with "Move 2".
constexpr int latest_first_number = 2;

/// The places of each "...", of the same with blanks or line ends in it, and of its single signs.
std::vector<std::size_t> ellipses_in(Extent part, std::string_view text) {
    std::vector<std::size_t> places;
    std::size_t first_dot = 0;
    int dots = 0;
    for (std::size_t at = part.begin; at < part.end; ++at) {
        if (text[at] == ' ' || text[at] == '\n') continue;
        dots = text[at] == '.' ? dots + 1 : 0;
        if (dots == 1) first_dot = at;
        if (dots == 3) places.push_back(first_dot);
        const std::string_view sign = text.substr(at, 3);
        if (sign == "\xE2\x80\xA6" || sign == "\xE2\x8B\xAE") places.push_back(at);
    }
    return places;
}

/// Whether an ellipsis in `part` touches the end of the list at `edge`, on its line or the next one
/// with text. The dots of "Solving..." and "Start at (0, 0)..." belong to a sentence.
bool has_ellipsis_beside(std::size_t edge, Extent part, std::string_view text) {
    const std::vector<std::size_t> places = ellipses_in(part, text);
    return std::any_of(places.begin(), places.end(), [&](std::size_t at) {
        const std::size_t before = text.substr(0, at).find_last_not_of(' ');
        if (before != std::string_view::npos && is_letter(text[before])) return false;
        const std::string_view between = Extent{std::min(at, edge), std::max(at, edge)}.in(text);
        const std::size_t line_end = between.find('\n');
        if (line_end == std::string_view::npos) return true;
        const std::string_view lines = Extent{line_end, between.rfind('\n')}.in(between);
        const bool ends_sentence =
            at > 0 && (is_digit(text[at - 1]) || text[at - 1] == ')' || text[at - 1] == ']');
        return !ends_sentence && lines.find_first_not_of(" .\n") == std::string_view::npos;
    });
}

/// Where a move's number stands among the numbers between two squares. It is the first in
/// "Move 3: from (1, 2) to (0, 4)", and the last in "(1, 2) has 5 exits. Move 3: (0, 4)".
enum class NumberPlace { first, last };

std::optional<int> move_number_in(std::string_view gap, NumberPlace place) {
    constexpr std::string_view digits = "0123456789";
    if (place == NumberPlace::last) {
        gap = gap.substr(0, gap.find_last_of(digits) + 1);
        return whole_number<int>(gap.substr(gap.find_last_not_of(digits) + 1));
    }
    gap.remove_prefix(std::min(gap.find_first_of(digits), gap.size()));
    return whole_number<int>(gap.substr(0, gap.find_first_not_of(digits)));
}

/// Whether most of the list's numbers count by one, but they begin late or skip some. The list may
/// have been cut at the jump, so the squares that follow it are looked at too.
bool skips_numbers(const List& list, NumberPlace place, std::string_view text) {
    Squares squares = list.squares;
    squares.insert(squares.end(), list.next.begin(), list.next.end());
    std::optional<int> first;  // These are what the first square's number would be.
    std::optional<int> before;
    std::size_t in_step = 0;
    bool jumps = false;
    for (std::size_t at = 1; at < squares.size(); ++at) {
        const Extent gap{squares[at - 1]->extent.end, squares[at]->extent.begin};
        std::optional<int> here = move_number_in(gap.in(text), place);
        if (here) *here -= static_cast<int>(at);
        const bool counts_on = here && here == before;
        if (counts_on && !first) first = here;
        in_step += counts_on && at < list.squares.size() ? 1U : 0U;
        // One number alone may be a misprint or a count, unless it is the 64 of a last "Move 64".
        const bool is_next_in_form = at == list.squares.size() && place == NumberPlace::last &&
                                     squares[at]->lead == squares[at - 1]->lead;
        const bool is_end = at + 1 == list.squares.size() || is_next_in_form;
        jumps = jumps || (first && here > first && (counts_on || is_end));
        before = here;
    }
    const bool is_numbered = in_step > 0 && 2 * (in_step + 1) > list.squares.size();
    return is_numbered && (jumps || first > latest_first_number);
}

bool has_free_move(Square from, const Run& run) {
    return std::any_of(all_moves.begin(), all_moves.end(), [&](Move move) {
        return run.size.contains(from + move) && run.numbers[cell_at(run, from + move)] < 0;
    });
}

/// Whatever stands near them, a whole tour and a walk that is ok lack nothing, and a knight that
/// has no move left was not cut short.
bool is_in_part(const Finding& finding) {
    const Run& run = finding.run;
    if (finding.omission == Omission::none || run.numbers.empty()) return false;
    const int last = *std::max_element(run.numbers.begin(), run.numbers.end());
    if (last >= run.size.area()) return false;
    if (finding.omission == Omission::at_end) return has_free_move(*square_with(last, run), run);
    Run uncounted = run;
    uncounted.claim.reset();
    return grade_of(uncounted) != Grade::ok;
}

}  // namespace

Omission omission_in(const List& list, std::string_view text) {
    if (skips_numbers(list, NumberPlace::first, text) ||
        skips_numbers(list, NumberPlace::last, text))
        return Omission::anywhere;

    const Squares& squares = list.squares;
    std::size_t dotted = 0;
    for (std::size_t at = 1; at < squares.size(); ++at) {
        const Extent gap{squares[at - 1]->extent.end, squares[at]->extent.begin};
        dotted += ellipses_in(gap, text).empty() ? 0U : 1U;
    }
    // The dots are only a style if most squares have them, as in "Moving to (1, 2)...".
    if (dotted > 1 && 2 * dotted >= squares.size()) return Omission::none;
    const auto [begin, end] = list.extent();
    const Extent above{begin - std::min(begin, ellipsis_reach), begin};
    if (dotted > 0 || has_ellipsis_beside(begin, above, text)) return Omission::anywhere;
    const Extent below{end, std::min(end + ellipsis_reach, text.size())};
    return has_ellipsis_beside(end, below, text) ? Omission::at_end : Omission::none;
}

Findings with_parts_in_doubt(Findings findings) {
    for (Finding& finding : findings) {
        if (finding.doubt.empty() && is_in_part(finding)) finding.doubt = shown_in_part;
    }
    return findings;
}

}  // namespace knights_tour
