// Turns a file, or any bytes, into plain text.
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

/// What messages call the file: its path, or the name of standard input for "-".
std::string name_of_input(const std::string& path);

/// Reads and decodes a file of up to 16 MiB, or standard input for "-". Throws InputError.
Text read_file(const std::string& path);

}  // namespace knights_tour
