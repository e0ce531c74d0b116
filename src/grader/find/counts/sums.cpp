// A number that is added to something is no count, although "moves += 1" reads like "Moves = 1".

#include <algorithm>

#include "knights_tour/grader/find/counts/wording.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

constexpr std::string_view all_digits = "0123456789";

/// A sign with nothing to work on is a frame or a bullet, as in "+ 64 squares +".
bool is_operand(char c) { return is_letter(c) || is_digit(c) || c == ')' || c == ']'; }

/// Whether `text` ends in an operand and this sign, with any blanks around the sign.
bool ends_in(std::string_view text, std::string_view sign) {
    const auto trim = [&text] { text = text.substr(0, text.find_last_not_of(' ') + 1); };
    trim();
    if (text.size() < sign.size() || text.substr(text.size() - sign.size()) != sign) return false;
    text.remove_suffix(sign.size());
    trim();
    return !text.empty() && is_operand(text.back());
}

/// The 1 in "moves += 1", "moves -= 1" and "moves = moves + 1".
bool is_later_term(std::string_view before) {
    return ends_in(before, "+=") || ends_in(before, "-=") || ends_in(before, "+");
}

/// The 1 in "moves = moves - 1". Elsewhere the sign is a dash, as in "Moves - 64".
bool ends_difference(std::string_view before, std::string_view after) {
    return after.empty() && before.find(" = ") != std::string_view::npos && ends_in(before, "-");
}

/// The 1 in "moves = 1 + moves".
bool is_first_term(std::string_view after) {
    const std::string backwards(after.rbegin(), after.rend());
    return ends_in(backwards, "+");
}

}  // namespace

std::string without_terms(std::string_view line) {
    std::string text(line);
    for (std::size_t begin = line.find_first_of(all_digits); begin != std::string_view::npos;) {
        const std::size_t end = std::min(line.find_first_not_of(all_digits, begin), line.size());
        const std::string_view before = line.substr(0, begin);
        const std::string_view after = line.substr(end);
        if (is_later_term(before) || ends_difference(before, after) || is_first_term(after))
            text.replace(begin, end - begin, end - begin, 'x');
        begin = line.find_first_of(all_digits, end);
    }
    return text;
}

}  // namespace knights_tour
