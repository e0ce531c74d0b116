#include "knights_tour/input/error.hpp"

#include "knights_tour/input/unicode.hpp"

namespace knights_tour {
namespace {

constexpr int longest_excerpt = 24;

bool is_control(char32_t code) {
    const bool reorders_text = code == 0x200E || code == 0x200F ||
                               (code >= 0x2028 && code <= 0x202E) ||
                               (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || reorders_text;
}

std::string escaped(char32_t code) {
    std::string text = code <= 0xFF ? "\\x" : "\\u";
    for (int shift = code <= 0xFF ? 4 : 12; shift >= 0; shift -= 4) {
        text += std::string_view("0123456789abcdef")[(code >> shift) % 16];
    }
    return text;
}

}  // namespace

std::string to_string(LineNumber line) { return std::to_string(static_cast<int>(line)); }

InputError::InputError(std::string_view file, const std::string& cause, Refusal kind)
    : std::runtime_error(printable(file) + ": " + cause), refusal(kind) {}

InputError::InputError(std::string_view file, LineNumber line, const std::string& cause)
    : InputError(file, "line " + to_string(line) + ": " + cause) {}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const Character character = take_utf8(text);
        if (character.is_stray_byte || is_control(character.code)) {
            result += escaped(character.code);
        } else {
            append_utf8(result, character.code);
        }
    }
    return result;
}

std::string excerpt(std::string_view text) {
    std::string_view rest = text;
    for (int taken = 0; taken < longest_excerpt && !rest.empty(); ++taken) take_utf8(rest);
    text.remove_suffix(rest.size());
    return '"' + printable(text) + (rest.empty() ? "\"" : "...\"");
}

std::string counted(int count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace knights_tour
