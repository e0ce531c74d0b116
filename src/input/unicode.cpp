#include "knights_tour/input/unicode.hpp"

#include <array>

namespace knights_tour {
namespace {

char32_t byte_at(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index]);
}

/// Indexed by the number of continuation bytes.
constexpr std::array<char32_t, 4> lowest_code{0, 0x80, 0x800, 0x10000};
constexpr std::array<char32_t, 4> lead_bits{0, 0xC0, 0xE0, 0xF0};

std::size_t place_among(const std::array<char32_t, 4>& thresholds, char32_t value) {
    std::size_t place = 0;
    while (place + 1 < thresholds.size() && value >= thresholds[place + 1]) ++place;
    return place;
}

}  // namespace

Character take_utf8(std::string_view& bytes) {
    const char32_t lead = byte_at(bytes, 0);
    bytes.remove_prefix(1);
    const std::size_t more = place_among(lead_bits, lead);
    if (more == 0 || more > bytes.size()) return {lead, lead >= 0x80};

    char32_t code = lead - lead_bits[more];
    for (std::size_t index = 0; index < more; ++index) {
        if (byte_at(bytes, index) / 64 != 2) return {lead, true};
        code = code * 64 + byte_at(bytes, index) % 64;
    }
    if (code < lowest_code[more] || !is_character(code)) return {lead, true};
    bytes.remove_prefix(more);
    return {code, false};
}

void append_utf8(std::string& text, char32_t code) {
    std::size_t more = place_among(lowest_code, code);
    text += static_cast<char>(lead_bits[more] + (code >> (6 * more)));
    while (more-- > 0) text += static_cast<char>(0x80 + (code >> (6 * more)) % 64);
}

std::string to_utf8(std::string bytes) {
    const std::string mark = bytes.substr(0, 2);
    if (mark != "\xFF\xFE" && mark != "\xFE\xFF") return bytes;

    const std::size_t high = mark == "\xFF\xFE" ? 1 : 0;
    std::string text;
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
        const char32_t code = byte_at(bytes, at + high) * 256 + byte_at(bytes, at + 1 - high);
        // No digit, blank or frame needs a surrogate pair, so pairs are not joined.
        append_utf8(text, is_character(code) ? code : replacement_character);
    }
    if (bytes.size() % 2 != 0) text += bytes.back();
    return text;
}

}  // namespace knights_tour
