// Listings. Numbers that count the lines, even the empty ones, are no part of the text. A board's
// labels and a list's move numbers count by one too, but they skip a line that holds nothing:
//
//      8  +----+----+----+
//      9  | 29 | 14 | 61 |
//     10  +----+----+----+

#include <algorithm>
#include <cstdint>
#include <vector>

#include "knights_tour/grader/find/find.hpp"
#include "knights_tour/input/extent.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// The lab's board has fewer labels than this, so a row of empty squares does not cost it them.
constexpr std::size_t fewest_lines_in_listing = 10;

/// A line with nothing but these is empty, a part of a frame or an empty comment.
constexpr std::string_view decoration = " \t+-|:=/*#";

struct NumberedLine {
    std::uint32_t number = 0;
    Extent prefix;         ///< This is the number, with any colon or tab behind it.
    bool is_bare = false;  ///< The rest of the line is only decoration.
};

using NumberedLines = std::vector<NumberedLine>;

/// Reads a line such as "  12: 34 19 2". `line` must be a view into `text`.
std::optional<NumberedLine> as_numbered(std::string_view line, std::string_view text) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    const std::string_view digits = line.substr(0, line.find_first_not_of("0123456789"));
    const std::optional<std::uint32_t> number = whole_number<std::uint32_t>(digits);
    if (!number) return std::nullopt;
    // The tab of "12\t34\t19" goes with the line's number, or it would make a column of its own.
    const std::string_view behind = line.substr(digits.size(), 1);
    const std::size_t length = digits.size() + (behind == ":" || behind == "\t" ? 1 : 0);
    return NumberedLine{*number, extent_of(line.substr(0, length), text),
                        line.find_first_not_of(decoration, length) == std::string_view::npos};
}

bool is_listing(const NumberedLines& lines) {
    const auto is_bare = [](const NumberedLine& line) { return line.is_bare; };
    return lines.size() >= fewest_lines_in_listing &&
           std::any_of(lines.begin(), lines.end(), is_bare);
}

}  // namespace

std::string without_line_numbers(std::string text) {
    NumberedLines lines;  // These are adjacent, and count by one.
    const auto finish_lines = [&] {
        if (is_listing(lines)) {
            for (const NumberedLine& line : lines)
                std::fill(&text[line.prefix.begin], &text[line.prefix.end], ' ');
        }
        lines.clear();
    };
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view whole = take_until('\n', rest);
        // Pasting may add an empty line, and a board that lost only half its numbers is broken.
        if (whole.find_first_not_of(" \t") == std::string_view::npos) continue;
        const std::optional<NumberedLine> line = as_numbered(whole, text);
        if (!line || (!lines.empty() && line->number != lines.back().number + 1)) finish_lines();
        if (line) lines.push_back(*line);
    }
    finish_lines();
    return text;
}

}  // namespace knights_tour
