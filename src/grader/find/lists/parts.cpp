// A list that is shown only in part cannot be judged. It says so itself, by move numbers that jump
// or begin late, by an ellipsis, or in words.

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "knights_tour/grader/check/verdict.hpp"
#include "knights_tour/grader/find/letters.hpp"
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

/// Whether a word begins at `at` that does the work of an ellipsis, as in "[output truncated]" and
/// "and 44 more".
bool says_cut_short(std::size_t at, std::string_view text) {
    if (!is_letter(text[at]) || (at > 0 && is_letter(text[at - 1]))) return false;
    constexpr std::size_t longest_wording = 10;
    const std::string words = in_lower_case(std::string(text.substr(at, longest_wording))) + ' ';
    const auto is_here = [&words](std::string_view wording) {
        return words.rfind(wording, 0) == 0 && !is_letter(words[wording.size()]);
    };
    constexpr std::array wordings{"so on", "etc",       "truncated", "omitted",   "shortened",
                                  "snip",  "not shown", "continues", "cut short", "cut off"};
    return std::any_of(wordings.begin(), wordings.end(), is_here) ||
           (is_here("more") && at > 1 && is_digit(text[at - 2]) && text[at - 1] == ' ');
}

/// The places of each "...", of the same with blanks or line ends in it, of its single signs, and
/// of words that say the same.
std::vector<std::size_t> ellipses_in(Extent part, std::string_view text) {
    const auto has_sign_at = [text](std::size_t at) {
        return text.substr(at, 3) == "\xE2\x80\xA6" || text.substr(at, 3) == "\xE2\x8B\xAE";
    };
    std::vector<std::size_t> places;
    std::size_t first_dot = 0;
    int dots = 0;
    for (std::size_t at = part.begin; at < part.end; ++at) {
        if (text[at] == ' ' || text[at] == '\n') continue;
        dots = text[at] == '.' ? dots + 1 : 0;
        if (dots == 1) first_dot = at;
        if (dots == 3) places.push_back(first_dot);
        // Chinese writes the sign twice for one ellipsis.
        const bool is_first_sign = has_sign_at(at) && (at < 3 || !has_sign_at(at - 3));
        if (is_first_sign || says_cut_short(at, text)) places.push_back(at);
    }
    return places;
}

/// Whether the last character is a letter of any alphabet. In UTF-8, arrows and other signs begin
/// with the byte C2 or E2.
bool ends_in_letter(std::string_view text) {
    const auto begins_character = [](unsigned char byte) { return byte < 0x80 || byte >= 0xC0; };
    const auto last = std::find_if(text.rbegin(), text.rend(), begins_character);
    return last != text.rend() && is_any_letter(*last) && *last != '\xC2' && *last != '\xE2';
}

/// Removes any of the `characters` from the end.
std::string_view without_last(std::string_view characters, std::string_view text) {
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

/// Whether an ellipsis in `part` touches the end of the list at `edge`, on its line or the next one
/// with text. The dots of "Solving...", "Loading 'access.txt'..." and "Start at (0, 0)..." belong
/// to a sentence.
bool has_ellipsis_beside(std::size_t edge, Extent part, std::string_view text) {
    constexpr std::string_view closing_signs = "\"'`!?%\xC2\xBB";
    const std::vector<std::size_t> places = ellipses_in(part, text);
    return std::any_of(places.begin(), places.end(), [&](std::size_t at) {
        const std::string_view before = is_letter(text[at]) ? "" : text.substr(0, at);
        if (ends_in_letter(without_last(closing_signs, without_last(" ", before)))) return false;
        const std::string_view between = Extent{std::min(at, edge), std::max(at, edge)}.in(text);
        const std::size_t line_end = between.find('\n');
        if (line_end == std::string_view::npos) return true;
        const std::string_view lines = Extent{line_end, between.rfind('\n')}.in(between);
        const std::string_view touched = without_last(closing_signs, before);
        const bool ends_sentence =
            !touched.empty() &&
            (is_digit(touched.back()) || touched.back() == ')' || touched.back() == ']');
        return !ends_sentence && lines.find_first_not_of(" .\n") == std::string_view::npos;
    });
}

/// Whether the words trail off or stand in brackets, as a remark on a list does in any language:
/// "und so weiter..." or "[gekürzt]".
bool is_remark(std::string_view line) {
    line = without_last(" ", line.substr(std::min(line.find_first_not_of(" ,)]"), line.size())));
    if (std::none_of(line.begin(), line.end(), is_any_letter)) return false;
    return is_one_of(" [] () <> ", std::string{line.front(), line.back()}) ||
           !ellipses_in({0, line.size()}, line).empty();
}

/// Whether a remark ends the list's last line, or is the next line with text.
bool has_remark(std::string_view below) {
    if (is_remark(take_until('\n', below))) return true;
    below.remove_prefix(std::min(below.find_first_not_of(" \n"), below.size()));
    return is_remark(take_until('\n', below));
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
    if (finding.omission == Omission::if_counted && !(run.claim && run.claim->count > last))
        return false;
    if (finding.omission != Omission::anywhere) return has_free_move(*square_with(last, run), run);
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
    if (has_ellipsis_beside(end, below, text)) return Omission::at_end;
    return has_remark(below.in(text)) ? Omission::if_counted : Omission::none;
}

Findings with_parts_in_doubt(Findings findings) {
    for (Finding& finding : findings) {
        if (finding.doubt.empty() && is_in_part(finding)) finding.doubt = shown_in_part;
    }
    return findings;
}

}  // namespace knights_tour
