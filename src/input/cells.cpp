// Tables and runs may both have decimal commas. What only runs need is in find/cells.cpp.

#include "knights_tour/input/cells.hpp"

#include <algorithm>

#include "extent.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// Pairs of coordinates look the same, but a knight is never in column 0 three times running.
bool has_decimal_commas(std::string_view line) {
    if (line.find(';') == std::string_view::npos ||
        line.find_first_of("[({.") != std::string_view::npos)
        return false;
    int commas = 0;
    int whole = 0;
    while (!line.empty()) {
        const std::string_view field = take_until(';', line);
        const std::size_t comma = field.find(',');
        if (comma == std::string_view::npos) continue;
        const bool follows_digit = comma > 0 && is_digit(field[comma - 1]);
        ++commas;
        whole +=
            follows_digit && field.substr(comma, 2) == ",0" && comma == field.rfind(',') ? 1 : 0;
    }
    return commas >= 3 && whole * 4 >= commas * 3;
}

}  // namespace

std::string with_decimal_points(std::string_view text) {
    std::string result(text);
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = take_until('\n', rest);
        if (!has_decimal_commas(line)) continue;
        const Extent extent = extent_of(line, text);
        std::replace(&result[extent.begin], &result[extent.end], ',', '.');
    }
    return result;
}

}  // namespace knights_tour
