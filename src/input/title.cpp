// The size that a table file gives for its table.

#include <algorithm>
#include <vector>

#include "knights_tour/input/extent.hpp"
#include "knights_tour/input/table.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

struct StatedSize {
    Size size;
    std::size_t place;
    bool is_in_brackets;
};

std::vector<StatedSize> sizes_in(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    std::vector<StatedSize> sizes;
    std::string_view first;
    for (std::size_t at = text.find_first_of(digits), end = 0; at != std::string_view::npos;
         at = text.find_first_of(digits, end)) {
        std::string between;
        for (const char c : text.substr(end, at - end)) {
            if (c != ' ' && c != '\t') between += to_lower(c);
        }
        end = std::min(text.find_first_not_of(digits, at), text.size());
        const std::string_view second = text.substr(at, end - at);
        const bool is_in_brackets =
            between == "][" || (between == "," && text.substr(end, 1) == "]");
        const bool is_size =
            is_in_brackets || between == "x" || between == "by" || between == "\xC3\x97";
        if (is_size)
            sizes.push_back({{number_in(first).value_or(0), number_in(second).value_or(0)},
                             at,
                             is_in_brackets});
        first = second;
    }
    return sizes;
}

}  // namespace

bool states_size(std::string_view text, Size size) {
    const std::vector<StatedSize> sizes = sizes_in(text);
    return std::any_of(sizes.begin(), sizes.end(),
                       [size](const StatedSize& stated) { return stated.size == size; });
}

void refuse_other_size(const Table& table, std::string_view above, std::string_view code) {
    // A title guards against lost or doubled lines, and a table of the lab's size has neither.
    if (table.size == lab_size) return;
    const std::size_t declaration = code.rfind('\n', code.find_last_not_of(" \n{[(")) + 1;
    // A title comes after all other code.
    const std::size_t statement = code.substr(0, declaration).find_last_of(";}=") + 1;
    const StatedSize* other = nullptr;
    const std::vector<StatedSize> sizes = sizes_in(above);
    for (const StatedSize& stated : sizes) {
        // Elsewhere, [4][5] is a square.
        const bool is_declared = stated.place >= declaration && is_digit(code[stated.place]);
        if (stated.place < statement || (stated.is_in_brackets && !is_declared)) continue;
        if (stated.size == table.size) return;
        // "2x1" is a knight's move, "0x10" a number, and [8][2] an array of moves.
        if (std::min(stated.size.rows, stated.size.cols) > 2) other = &stated;
    }
    if (other == nullptr) return;
    const int line = 1 + Extent{0, other->place}.lines_in(above);
    throw InputError(table.file, LineNumber{line},
                     "the size given here is " + to_string(other->size) + ", but the table has " +
                         counted(table.size.rows, "row") + " of " +
                         counted(table.size.cols, "number"));
}

}  // namespace knights_tour
