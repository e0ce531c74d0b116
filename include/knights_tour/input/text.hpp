#pragma once

#include <string>

namespace knights_tour {

/// A file as plain UTF-8: lines end in '\n', blanks are ' ', line-drawing characters are '|',
/// and colour codes are gone.
struct Text {
    std::string name;
    std::string content;
};

/// Throws InputError if the bytes are empty, binary or rich text.
Text decode_text(std::string name, std::string bytes);

/// What a Text has for the character with this code.
std::string plain_form_of(char32_t code);

/// Only its tabs show the empty cells of a sheet that was saved or pasted with them.
enum class Tabs { as_blanks, kept };

Text decode_text(std::string name, std::string bytes, Tabs tabs);

}  // namespace knights_tour
