#pragma once

#include <string>

namespace knights_tour {

/// A file as plain UTF-8: lines end in '\n', blanks are ' ' and line-drawing characters are '|'.
struct Text {
    std::string name;
    std::string content;
};

/// Throws InputError if the bytes are empty, binary or rich text.
Text decode_text(std::string name, std::string bytes);

}  // namespace knights_tour
