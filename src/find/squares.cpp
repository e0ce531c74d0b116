#include "squares.hpp"

#include <algorithm>
#include <functional>
#include <string>

#include "knights_tour/input/table.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

Fingerprint fingerprint_of(const std::string& text) {
    return static_cast<Fingerprint>(text.empty() ? 0 : std::hash<std::string>{}(text));
}

/// `steps` characters before `at`, or a blank.
char before(std::string_view text, std::size_t at, std::size_t steps) {
    return at >= steps ? text[at - steps] : ' ';
}

/// Whether the digits at `at` are a rank, as in "e4" or "Ne4", but not in "Move1" or "8x8".
bool follows_file(std::string_view text, std::size_t at) {
    const bool ends_word = is_letter(before(text, at, 2)) && is_letter(before(text, at, 3));
    const bool is_size = to_lower(before(text, at, 1)) == 'x' && is_digit(before(text, at, 2));
    return is_letter(before(text, at, 1)) && !ends_word && !is_size;
}

/// The dashes of "3-4" and "3--4" are no minus signs.
bool follows_minus(std::string_view text, std::size_t at) {
    const char other = before(text, at, 2);
    return before(text, at, 1) == '-' && !is_digit(other) && other != '-';
}

}  // namespace

std::vector<NamedSquare> squares_in(std::string_view text, Extent part, int line, Naming naming) {
    std::vector<NamedSquare> squares;
    NamedSquare last;  // the number before, as a row
    std::string letters;
    std::string joint;
    for (std::size_t at = part.begin; at < part.end; ++at) {
        line += text[at] == '\n' ? 1 : 0;
        if (text[at] == '\n') letters.clear();
        if (is_letter(text[at])) letters += text[at];
        if (!is_digit(text[at])) {
            // A line may break within "(3, 4)", but "Run 1" and a bare 4 below it are no "1 4".
            if (text[at] != ' ' && (text[at] != '\n' || joint.empty())) joint += text[at];
            continue;
        }
        const bool is_chess = naming == Naming::chess && !letters.empty() && follows_file(text, at);
        if (is_chess) letters.pop_back();
        const bool is_negative = !joint.empty() && follows_minus(text, at);
        if (is_negative) joint.pop_back();
        Extent digits{is_negative ? at - 1 : at, at + 1};
        while (digits.end < part.end && is_digit(text[digits.end])) ++digits.end;
        const int value =
            std::clamp(number_in(digits.in(text)).value_or(0), -longest_side, longest_side + 1);
        const Fingerprint lead =
            letters.empty() && last.line == line ? last.lead : fingerprint_of(letters);
        if (is_chess) {
            squares.push_back(
                {{value, to_lower(text[at - 1]) - 'a' + 1}, {at - 1, digits.end}, line, lead});
        } else if (naming == Naming::pairs && last.line > 0) {
            squares.push_back({{last.square.row, value},
                               {last.extent.begin, digits.end},
                               last.line,
                               last.lead,
                               fingerprint_of(joint)});
        }
        last = {{value, 0}, digits, line, lead};
        letters.clear();
        joint.clear();
        at = digits.end - 1;
    }
    return squares;
}

}  // namespace knights_tour
