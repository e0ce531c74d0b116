#include "knights_tour/input/words.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace knights_tour {
namespace {

constexpr auto separators = [] {
    std::array<bool, 256> table{};
    for (const char c : std::string_view(" ,;:|+=~&\\\"'`()[]{}/*#%!")) {
        table[static_cast<unsigned char>(c)] = true;
    }
    return table;
}();

bool separates(std::string_view text, std::size_t at) {
    const bool is_fraction = text[at] == '/' && at > 0 && is_digit(text[at - 1]) &&
                             at + 1 < text.size() && is_digit(text[at + 1]);
    return separators[static_cast<unsigned char>(text[at])] && !is_fraction;
}

bool is_zero_fraction(std::string_view text) {
    return text.front() == '.' && text.find_first_not_of('0', 1) == std::string_view::npos;
}

}  // namespace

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

Words words_of(std::string_view text) {
    Words words;
    for (auto word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
    return words;
}

bool starts_comment(std::string_view line) {
    const std::size_t first = line.find_first_not_of(' ');
    return first != std::string_view::npos && line.find_first_of("/#%") == first;
}

std::optional<int> number_in(std::string_view word) {
    int number = std::numeric_limits<int>::max();
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error == std::errc::invalid_argument) return std::nullopt;
    word.remove_prefix(static_cast<std::size_t>(end - word.data()));
    if (!word.empty() && !is_zero_fraction(word)) return std::nullopt;
    return number;
}

bool is_empty_mark(std::string_view word) {
    return !word.empty() && word.find_first_not_of("-_.") == std::string_view::npos;
}

bool is_cell(std::string_view word) { return number_in(word) || is_empty_mark(word); }

}  // namespace knights_tour
