#pragma once

#include <string>
#include <string_view>

namespace knights_tour {

constexpr char32_t replacement_character = 0xFFFD;

/// Whether the code is within Unicode, and is not half of a pair in UTF-16.
constexpr bool is_character(char32_t code) {
    return code < 0xD800 || (code >= 0xE000 && code <= 0x10FFFF);
}

struct Character {
    char32_t code = 0;
    bool is_stray_byte = false;  ///< Not UTF-8: `code` is the byte, from some older code page.
};

/// Removes the first character from `bytes`, which must not be empty.
Character take_utf8(std::string_view& bytes);

void append_utf8(std::string& text, char32_t code);

/// Converts UTF-16 that begins with a byte-order mark. Other bytes are returned as they are.
std::string to_utf8(std::string bytes);

}  // namespace knights_tour
