// Comparing words and names by their letters.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "knights_tour/input/words.hpp"

namespace knights_tour {

/// Only the letters from A to Z are changed.
inline std::string in_lower_case(std::string text) {
    std::transform(text.begin(), text.end(), text.begin(), to_lower);
    return text;
}

/// This takes every byte of a character beyond ASCII for a letter too, as most such characters are.
constexpr bool is_any_letter(char c) {
    return is_letter(c) || static_cast<unsigned char>(c) >= 0x80;
}

/// Whether the word is in a list such as " one two ", which has a blank at each end.
inline bool is_one_of(std::string_view list, std::string_view word) {
    if (word.empty() || word.find(' ') != std::string_view::npos) return false;
    for (auto at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
        if (list[at - 1] == ' ' && list[at + word.size()] == ' ') return true;
    }
    return false;
}

}  // namespace knights_tour
