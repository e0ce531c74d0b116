// The words of a line, and what a word stands for.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace knights_tour {

using Words = std::vector<std::string_view>;

/// Few lines have more words. Room for them is made at once, which is quicker than growing.
constexpr std::size_t usual_most_words = 16;

/// Removes and returns the text before the first `end`, and removes that too.
std::string_view take_until(char end, std::string_view& text);

/// Removes and returns the first word, which is empty if none is left. Blanks, and the punctuation
/// of spreadsheets, frames, arrays and comments, part words.
std::string_view take_word(std::string_view& text);

/// This stops when it has `most` words.
Words words_of(std::string_view text, std::size_t most = SIZE_MAX);

/// Empty if there is none.
std::string_view last_word(std::string_view text);

/// The value of a whole number such as "7", "07", "-1", "7.0" or "7e+00". One too large for an int
/// is given as the largest int.
std::optional<int> number_in(std::string_view word);

/// A mark such as "--", "__" or ".", which stands for a square with no number.
bool is_empty_mark(std::string_view word);

/// A word for a sign such as "*", which by itself only parts words.
constexpr std::string_view sign_mark = "\xE2\x88\x97";

/// An empty mark, a sign, "x" or "-1": what most programs print on a square not visited.
bool is_usual_mark(std::string_view word);

/// A number or an empty mark.
bool is_cell(std::string_view word);

/// Whether the words count up or down by one, in numbers or in letters.
bool are_consecutive(const Words& words);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

/// The strict reading, for arguments: digits only, and a value that fits the type.
template <typename Number>
std::optional<Number> whole_number(std::string_view word) {
    Number number{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc{} || end != word.data() + word.size() || !is_digit(word[0])) {
        return std::nullopt;
    }
    return number;
}

/// Turns "2,0;3,0;4,0" into "2.0;3.0;4.0".
std::string with_decimal_points(std::string_view text);

}  // namespace knights_tour
