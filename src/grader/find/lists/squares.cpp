#include "knights_tour/grader/find/lists/squares.hpp"

#include <algorithm>
#include <functional>
#include <string>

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

/// What has come since the last number.
struct Between {
    std::string letters;  ///< On the current line.
    std::string joint;

    void add(char c) {
        if (c == '\n') letters.clear();
        if (is_letter(c)) letters += c;
        // A line may break within "(3, 4)", but "Run 1" and a bare 4 below it are no "1 4".
        if (c != ' ' && (c != '\n' || joint.empty())) joint += c;
    }
};

/// The number whose first digit is at `at`, as a row.
NamedSquare number_at(std::string_view text, std::size_t at, Between& between) {
    const bool is_negative = !between.joint.empty() && follows_minus(text, at);
    if (is_negative) between.joint.pop_back();
    Extent digits{is_negative ? at - 1 : at, at + 1};
    while (digits.end < text.size() && is_digit(text[digits.end])) ++digits.end;
    const int value = number_in(digits.in(text)).value_or(0);
    return {{std::clamp(value, -longest_side, longest_side + 1), 0}, digits};
}

}  // namespace

std::vector<NamedSquare> squares_in(std::string_view text, Extent part, int line, Naming naming) {
    std::vector<NamedSquare> squares;
    NamedSquare last;  // the number before
    Between between;
    for (std::size_t at = part.begin; at < part.end; ++at) {
        if (text[at] == '\n') ++line;
        if (!is_digit(text[at])) {
            between.add(text[at]);
            continue;
        }
        std::string& letters = between.letters;
        const bool is_chess = naming == Naming::chess && !letters.empty() && follows_file(text, at);
        if (is_chess) letters.pop_back();
        NamedSquare number = number_at(text.substr(0, part.end), at, between);
        number.line = line;
        number.lead = letters.empty() && last.line == line ? last.lead : fingerprint_of(letters);
        if (is_chess) {
            const Square square{number.square.row, to_lower(text[at - 1]) - 'a' + 1};
            squares.push_back({square, {at - 1, number.extent.end}, line, number.lead});
        } else if (naming == Naming::pairs && last.line > 0) {
            last.square.col = number.square.row;
            last.extent.end = number.extent.end;
            last.joint = fingerprint_of(between.joint);
            squares.push_back(last);
        }
        last = number;
        between = {};
        at = number.extent.end - 1;
    }
    return squares;
}

}  // namespace knights_tour
