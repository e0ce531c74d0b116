#include "knights_tour/input/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "knights_tour/input/unicode.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

using namespace std::string_view_literals;

struct Lookalike {
    char32_t first;
    char32_t last;
    std::string_view plain;
};

constexpr std::array<Lookalike, 20> lookalikes{{
    {'\v', '\r', "\n"},      // vertical tab, form feed, return
    {0x1A, 0x1A, ""},        // DOS end of file
    {0x85, 0x85, "\n"},      // next line
    {0xA0, 0xA0, " "},       // no-break space
    {0xAD, 0xAD, ""},        // soft hyphen
    {0xB7, 0xB7, "."},       // middle dot
    {0x1680, 0x1680, " "},   // Ogham space
    {0x2000, 0x200A, " "},   // typographic spaces
    {0x200B, 0x200F, ""},    // zero-width marks
    {0x2010, 0x2015, "-"},   // dashes
    {0x2018, 0x201F, "\""},  // curly quotes
    {0x2028, 0x2029, "\n"},  // line and paragraph separators
    {0x202A, 0x202E, ""},    // direction marks
    {0x202F, 0x202F, " "},   // narrow no-break space
    {0x205F, 0x205F, " "},   // mathematical space
    {0x2060, 0x2069, ""},    // joiners and isolates
    {0x2212, 0x2212, "-"},   // minus sign
    {0x2500, 0x259F, "|"},   // line drawing
    {0x3000, 0x3000, " "},   // ideographic space
    {0xFEFF, 0xFEFF, ""},    // byte-order mark
}};

/// Windows-1252 has punctuation where Unicode has control codes. Other bytes keep their code.
char32_t from_windows_1252(char32_t byte) {
    constexpr std::array<std::pair<char32_t, char32_t>, 9> punctuation{{{0x82, 0x201A},
                                                                        {0x84, 0x201E},
                                                                        {0x85, 0x2026},
                                                                        {0x91, 0x2018},
                                                                        {0x92, 0x2019},
                                                                        {0x93, 0x201C},
                                                                        {0x94, 0x201D},
                                                                        {0x96, 0x2013},
                                                                        {0x97, 0x2014}}};
    for (const auto& [code, twin] : punctuation) {
        if (code == byte) return twin;
    }
    return byte;
}

/// The length of the terminal's colour or cursor code that `text` begins with, or 0.
std::size_t colour_code_length(std::string_view text) {
    if (text[0] != '\x1B' || text.substr(1, 1) != "[") return 0;
    const std::size_t end = text.find_first_not_of("0123456789;:?", 2);
    return end != std::string_view::npos && is_letter(text[end]) ? end + 1 : 0;
}

std::string plain_form(Character character) {
    const char32_t code =
        character.is_stray_byte ? from_windows_1252(character.code) : character.code;
    // A Windows console draws its frames with these single bytes. Two of them are left out, which
    // in Windows-1252 are the middle dot of an empty square and the times sign of a size.
    const bool is_frame = code >= 0xB3 && code <= 0xDA && code != 0xB7 && code != 0xD7;
    if (character.is_stray_byte && is_frame) return "|";
    for (const Lookalike& lookalike : lookalikes) {
        if (code >= lookalike.first && code <= lookalike.last) return std::string(lookalike.plain);
    }
    std::string text;
    append_utf8(text, code);
    return text;
}

/// Drops each '\r' that is part of a longer line end, so that a line is counted once.
std::string without_paired_returns(std::string text) {
    if (text.find('\r') == std::string::npos) return text;
    std::string result;
    for (const char byte : text) {
        while (byte == '\n' && !result.empty() && result.back() == '\r') result.pop_back();
        result += byte;
    }
    return result;
}

std::string plain_text(std::string_view text) {
    const auto is_plain = [](char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\t'; };
    std::string result;
    while (!text.empty()) {
        if (is_plain(text[0])) {
            const auto length = static_cast<std::size_t>(
                std::find_if_not(text.begin(), text.end(), is_plain) - text.begin());
            result += text.substr(0, length);
            text.remove_prefix(length);
            continue;
        }
        if (const std::size_t length = colour_code_length(text); length > 0) {
            text.remove_prefix(length);
            continue;
        }
        // Within a rule of a DOS frame, the byte of the times sign is still a crossing.
        if (text.substr(0, 3) == "\xC4\xD7\xC4") {
            result += "||";
            text.remove_prefix(2);
        }
        result += plain_form(take_utf8(text));
    }
    return result;
}

bool is_binary(std::string_view text) {
    const auto controls = std::count_if(text.begin(), text.end(), [](unsigned char byte) {
        return byte < ' ' && (byte < '\t' || byte > '\r') && byte != '\x1A' && byte != '\x1B';
    });
    return text.find('\0') != std::string_view::npos || text.substr(0, 5) == "%PDF-" ||
           static_cast<std::size_t>(controls) * 4 > text.size();
}

}  // namespace

// A page's "&#150;" is the dash of Windows-1252, as it is in a browser.
std::string plain_form_of(char32_t code) { return plain_form({from_windows_1252(code)}); }

Text decode_text(std::string name, std::string bytes) {
    std::string text = to_utf8(std::move(bytes));
    const std::size_t last = text.find_last_not_of("\0\x04\x1A\r\n"sv);  // end-of-file marks
    if (last != std::string::npos) text.erase(last + 1);
    if (is_binary(text)) {
        throw InputError(
            name, "this is a binary file; unzip it if it is a zip file, or save it as plain text",
            Refusal::not_plain_text);
    }

    text = plain_text(without_paired_returns(std::move(text)));
    const std::size_t first = text.find_first_not_of(" \t\n");
    if (first == std::string::npos) throw InputError(name, "the file is empty", Refusal::empty);
    if (text.compare(first, 5, "{\\rtf") == 0) {
        throw InputError(name, "this is rich text (RTF); save it as plain text",
                         Refusal::not_plain_text);
    }
    return {std::move(name), std::move(text)};
}

}  // namespace knights_tour
