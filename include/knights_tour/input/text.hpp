// Turns bytes into plain text.
#pragma once

#include <string>

#include "knights_tour/input/error.hpp"

namespace knights_tour {

/// A file as plain UTF-8: lines end in '\n', blanks other than tabs are ' ', line-drawing
/// characters are '|', and colour codes are gone. Tabs stay, as they show a sheet's empty cells.
struct Text {
    std::string name;
    std::string content;
};

/// Throws InputError if the bytes are empty, binary or rich text.
Text decode_text(std::string name, std::string bytes);

/// What a Text has for the character with this code.
std::string plain_form_of(char32_t code);

}  // namespace knights_tour
