#include "knights_tour/check/claim.hpp"

#include <algorithm>
#include <string>

#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

constexpr int lines_looked_at = 8;
constexpr std::size_t longest_line = 400;

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool is_one_of(std::string_view list, std::string_view word) {
    while (!list.empty()) {
        if (take_until(' ', list) == word) return true;
    }
    return false;
}

std::optional<Unit> unit_in(std::string_view word) {
    if (is_one_of("squares cells spaces locations positions fields spots tiles", word)) {
        return Unit::squares;
    }
    if (is_one_of("moves steps jumps", word)) return Unit::moves;
    return std::nullopt;
}

/// Lower case, with ';' between clauses, "of" for the '/' of "60/64", and no thousands separators.
std::string simplified(std::string_view line) {
    std::string text;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::string_view rest = line.substr(at + 1, 4);
        const bool after_digit = at > 0 && is_digit(line[at - 1]);
        const auto digits = std::find_if_not(rest.begin(), rest.end(), is_digit) - rest.begin();
        if (line[at] == ',' && after_digit && digits == 3) continue;
        if (line[at] == '/' && after_digit) {
            text += " of ";
        } else {
            text += has(",.()", line.substr(at, 1)) ? ';' : to_lower(line[at]);
        }
    }
    return text;
}

/// The words of a clause that bear on a count: "60 out of the 64 squares" becomes "60 squares".
Words telling_words(std::string_view clause) {
    Words words;
    bool is_whole_board = false;
    for (const std::string_view word : words_of(clause)) {
        const bool after_number = !words.empty() && number_in(words.back());
        if (word == "of" && after_number) {
            is_whole_board = true;
        } else if (is_whole_board && number_in(word)) {
            is_whole_board = false;
        } else if (!is_one_of("out of the is was were are made taken - in", word)) {
            words.push_back(word);
        }
    }
    return words;
}

/// "64 squares", "1 square", "64 visited"; but not "8 x 8 squares".
std::optional<Unit> unit_after(const Words& words, std::size_t at) {
    if (at + 1 == words.size() || (at > 0 && words[at - 1] == "x")) return std::nullopt;
    const std::string_view next = words[at + 1];
    if (next == "visited" || (next == "square" && words[at] == "1")) return Unit::squares;
    return unit_in(next);
}

/// "Squares: 64", "Visited 64", "Move count: 64"; but not "Last visited: 4 0".
std::optional<Unit> unit_before(const Words& words, std::size_t at) {
    if (at == 0 || at + 1 != words.size()) return std::nullopt;
    const std::string_view word = words[at - 1];
    const std::string_view earlier = at > 1 ? words[at - 2] : "";
    if (word == "visited") return Unit::squares;
    if (!is_one_of("count length total", word)) return unit_in(word);
    if (earlier == "square" || unit_in(earlier) == Unit::squares) return Unit::squares;
    const bool is_of_tour = earlier.empty() || unit_in(earlier) ||
                            is_one_of("move step", earlier) ||
                            (word == "length" && is_one_of("tour path walk", earlier));
    return is_of_tour ? std::optional(Unit::moves) : std::nullopt;
}

std::optional<Claim> claim_in_clause(std::string_view clause) {
    const auto counts_something_else = [](std::string_view word) {
        return is_one_of(
            "unvisited left missed missing remain remaining possible legal available "
            "free empty last board size average",
            word);
    };
    const auto denies_or_aims = [](std::string_view word) {
        return is_one_of("not cannot failed goal target expected", word);
    };
    const Words words = telling_words(clause);
    if (std::any_of(words.begin(), words.end(), denies_or_aims)) return std::nullopt;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::optional<int> count = number_in(words[at]);
        if (!count || *count <= 0) continue;
        const auto near_begin = words.begin() + static_cast<std::ptrdiff_t>(at < 3 ? 0 : at - 3);
        const auto near_end =
            words.begin() + static_cast<std::ptrdiff_t>(std::min(at + 3, words.size()));
        if (std::any_of(near_begin, near_end, counts_something_else)) continue;
        if (const auto unit = unit_after(words, at)) return Claim{*count, *unit};
        if (const auto unit = unit_before(words, at)) return Claim{*count, *unit};
    }
    return std::nullopt;
}

std::string_view trimmed(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

bool ends_comment(std::string_view line) {
    return !starts_comment(line) && (has(line, "*/") || has(line, R"(""")") || has(line, "'''"));
}

/// A line of code, or the heading of the next run.
bool starts_something_new(std::string_view line) {
    const Words words = words_of(line);
    if (words.empty()) return false;
    const bool is_numbered = words.size() > 1 && number_in(words[1]) &&
                             is_one_of("run tour trial attempt", simplified(words[0]));
    return is_numbered || has(":;{", line.substr(line.size() - 1));
}

}  // namespace

std::optional<Claim> claim_in(std::string_view line) {
    const std::string text = simplified(line.substr(0, longest_line));
    for (std::string_view rest = text; !rest.empty();) {
        if (const auto claim = claim_in_clause(take_until(';', rest))) return claim;
    }
    return std::nullopt;
}

std::optional<Claim> claim_below(std::string_view text) {
    std::string_view line = trimmed(take_until('\n', text));
    const bool in_line_comments = starts_comment(line) && !has(line, "/*");
    for (int looked = 0; looked < lines_looked_at && !ends_comment(line); ++looked) {
        line = trimmed(take_until('\n', text));
        if (line.empty()) continue;
        if ((in_line_comments && !starts_comment(line)) || starts_something_new(line)) break;
        if (const auto claim = claim_in(line)) return claim;
    }
    return std::nullopt;
}

}  // namespace knights_tour
