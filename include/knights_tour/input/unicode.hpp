#pragma once

#include <string>
#include <string_view>

namespace knights_tour {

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
