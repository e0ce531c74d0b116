#include "knights_tour/input/words.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "knights_tour/input/extent.hpp"

namespace knights_tour {
namespace {

constexpr auto separators = [] {
    std::array<bool, 256> table{};
    for (const char c : std::string_view(" \n,;:|+=~&\\\"'`()[]{}/*#%!?")) {
        table[static_cast<unsigned char>(c)] = true;
    }
    return table;
}();

/// The '/' of "1/2" and the '+' of "2e+00" are inside a word. A '?' ends a prompt.
bool separates_here(std::string_view text, std::size_t at) {
    const char before = at > 0 ? text[at - 1] : ' ';
    if (text[at] == '?') return is_letter(before);
    if (at + 1 == text.size() || !is_digit(text[at + 1])) return true;
    if (text[at] == '/') return !is_digit(before);
    return text[at] != '+' || to_lower(before) != 'e' || at < 2 || is_letter(text[at - 2]);
}

inline bool separates(std::string_view text, std::size_t at) {
    return separators[static_cast<unsigned char>(text[at])] &&
           (text[at] == ' ' || separates_here(text, at));
}

/// The value of a word with a fraction or an exponent, such as "1.60e+01", if it is whole.
std::optional<int> scaled(const std::string& word) {
    char* end = nullptr;
    errno = 0;
    const double value = std::strtod(word.c_str(), &end);
    if (*end != '\0' || errno != 0 || value != std::floor(value)) return std::nullopt;
    constexpr int largest = std::numeric_limits<int>::max();
    return std::abs(value) > largest ? largest : static_cast<int>(value);
}

std::optional<long long> label_value(std::string_view word) {
    constexpr long long past_all_numbers = 1LL << 32;
    if (word.size() == 1 && is_letter(word[0])) return past_all_numbers + to_lower(word[0]);
    return number_in(word);
}

bool count_by(int step, const Words& words) {
    const auto breaks_count = [step](std::string_view word, std::string_view next) {
        const auto value = label_value(word);
        return !value || label_value(next) != *value + step;
    };
    return std::adjacent_find(words.begin(), words.end(), breaks_count) == words.end();
}

/// Pairs of coordinates look the same, but a knight is never in column 0 three times running.
bool has_decimal_commas(std::string_view line) {
    if (line.find(';') == std::string_view::npos ||
        line.find_first_of("[({.") != std::string_view::npos)
        return false;
    int commas = 0;
    int whole = 0;
    while (!line.empty()) {
        const std::string_view field = take_until(';', line);
        const std::size_t comma = field.find(',');
        if (comma == std::string_view::npos) continue;
        const bool follows_digit = comma > 0 && is_digit(field[comma - 1]);
        ++commas;
        whole +=
            follows_digit && field.substr(comma, 2) == ",0" && comma == field.rfind(',') ? 1 : 0;
    }
    return commas >= 3 && whole * 4 >= commas * 3;
}

}  // namespace

std::string with_decimal_points(std::string_view text) {
    std::string result(text);
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = take_until('\n', rest);
        if (!has_decimal_commas(line)) continue;
        const Extent extent = extent_of(line, text);
        std::replace(&result[extent.begin], &result[extent.end], ',', '.');
    }
    return result;
}

std::string_view take_until(char end, std::string_view& text) {
    const std::string_view taken = text.substr(0, text.find(end));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

std::string_view take_word(std::string_view& text) {
    std::size_t begin = 0;
    while (begin < text.size() && separates(text, begin)) ++begin;
    std::size_t end = begin;
    while (end < text.size() && !separates(text, end)) ++end;
    const std::string_view word = text.substr(begin, end - begin);
    text.remove_prefix(end);
    return word;
}

Words words_of(std::string_view text, std::size_t most) {
    Words words;
    words.reserve(usual_most_words);
    for (auto word = take_word(text); !word.empty() && words.size() < most; word = take_word(text))
        words.push_back(word);
    return words;
}

std::string_view last_word(std::string_view text) {
    std::size_t end = text.size();
    while (end > 0 && separates(text, end - 1)) --end;
    std::size_t begin = end;
    while (begin > 0 && !separates(text, begin - 1)) --begin;
    return text.substr(begin, end - begin);
}

std::optional<int> number_in(std::string_view word) {
    int number = std::numeric_limits<int>::max();
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error == std::errc::invalid_argument) return std::nullopt;
    if (end == word.data() + word.size()) return number;
    const bool is_decimal = word.find_first_not_of("0123456789.eE+-") == std::string_view::npos;
    return is_decimal ? scaled(std::string(word)) : std::nullopt;
}

bool is_empty_mark(std::string_view word) {
    return !word.empty() && word.find_first_not_of("-_.") == std::string_view::npos;
}

bool is_usual_mark(std::string_view word) {
    return is_empty_mark(word) || word == "-1" || word == sign_mark ||
           (!word.empty() && word.find_first_not_of("xX") == std::string_view::npos);
}

bool are_consecutive(const Words& words) {
    return !words.empty() && (count_by(1, words) || count_by(-1, words));
}

bool is_cell(std::string_view word) { return number_in(word) || is_empty_mark(word); }

}  // namespace knights_tour
