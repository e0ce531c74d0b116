#include "knights_tour/input/table.hpp"

#include <algorithm>
#include <cstdlib>

#include "knights_tour/input/comments.hpp"
#include "knights_tour/input/extent.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

constexpr std::string_view too_large = "a table has at most 10000 rows and 10000 columns";

/// Rows cost far more memory than their text, so a file is refused before all of them are made.
/// The limit leaves room for code and rules around the largest table.
Rows rows_of_table_file(std::string_view code, const std::string& file) {
    try {
        return split_rows(code, std::size_t{10} * longest_side);
    } catch (const TooManyRows& error) {
        throw InputError(file, error.line,
                         std::string(too_large) + ", and this file has ten times as many");
    }
}

void append_row(const Row& row, Table& table) {
    const int width = table.size.cols;
    for (const std::string_view word : words_of(row.text)) {
        const std::optional<int> value = number_in(word);
        if (!value || *value < 0 || *value > highest_value) {
            const bool ran_together = value > highest_value && row.width < width;
            throw InputError(table.file, row.line,
                             excerpt(word) + " is not a whole number from 0 to 8" +
                                 (ran_together ? "; is a blank missing?" : ""));
        }
        table.values.push_back(static_cast<std::uint8_t>(*value));
    }
    if (row.width != width) {
        throw InputError(table.file, row.line,
                         std::string("this row is too ") + (row.width < width ? "short" : "long") +
                             ": it has " + counted(row.width, "number") + ", and the others have " +
                             std::to_string(width));
    }
}

[[noreturn]] void refuse_prose(const Rows& rows, const std::string& file) {
    const std::string expected = "a table has 8 lines of 8 whole numbers from 0 to 8";
    if (rows.empty()) throw InputError(file, "there are no numbers outside comments; " + expected);
    const Row& row = rows.front();
    throw InputError(file, row.line, excerpt(row.text) + " is no row of a table; " + expected);
}

/// Whether zeros line a whole side of a table that is not all zeros.
bool has_zero_border(const Table& table) {
    const auto zeros_along = [&table](int first, int step, int count) {
        for (int at = first; at < first + step * count; at += step) {
            if (table.values[static_cast<std::size_t>(at)] != 0) return false;
        }
        return true;
    };
    const int width = table.size.cols;
    const int area = table.size.area();
    return !zeros_along(0, 1, area) &&
           (zeros_along(0, 1, width) || zeros_along(area - width, 1, width) ||
            zeros_along(0, width, table.size.rows) ||
            zeros_along(width - 1, width, table.size.rows));
}

Table table_from(const Rows& grid, const std::string& file) {
    const int width = grid.front().kind == RowKind::column_labels ? lab_side : usual_width(grid);
    const auto height = static_cast<int>(grid.size());
    if (std::max(width, height) > longest_side)
        throw InputError(file, grid.front().line, std::string(too_large));
    Table table{file, grid.front().line, grid.back().line, {height, width}, {}};
    for (const Row& row : grid) append_row(row, table);
    return table;
}

}  // namespace

Table read_table(const Text& text) {
    std::string code = with_decimal_points(without_comments(text.content));
    std::replace(code.begin(), code.end(), '\t', ' ');
    const Rows rows = rows_of_table_file(code, text.name);
    const std::vector<Rows> arrays = tables_among_code(rows);
    const Rows grid = arrays.empty() ? table_rows(rows) : arrays.front();
    if (grid.empty()) refuse_prose(rows, text.name);

    Table table = table_from(grid, text.name);
    for (std::size_t index = 1; index < arrays.size(); ++index) {
        const Table other = table_from(arrays[index], text.name);
        if (other.size == table.size && other.values == table.values) continue;
        throw InputError(text.name, other.first_line,
                         "this table differs from the one at line " + to_string(table.first_line) +
                             "; keep only one");
    }
    const std::size_t above = extent_of(grid.front().text, code).begin;
    refuse_other_size(table, std::string_view(text.content).substr(0, above),
                      std::string_view(code).substr(0, above));
    const bool needs_title = !required_title(table.size).empty();
    if (needs_title && !states_size(text.content, table.size)) throw wrong_size(table);
    return table;
}

InputError wrong_size(const Table& table) {
    const auto [rows, cols] = table.size;
    const std::string size = counted(rows, "row") + " of " + counted(cols, "number");
    if (has_zero_border(table)) {
        return {table.file, table.first_line,
                "the table has a border of zeros, which makes it " + size + "; remove the border"};
    }
    const std::string title = required_title(table.size);
    const std::string other_sizes =
        title.empty() ? "A table of another size must hold a knight's true counts"
                      : "A table of this size needs its true counts and the title " + title;
    const bool lacks_row = cols == lab_side && rows < lab_side;
    return {
        table.file, table.last_line,
        (lacks_row ? "a row is missing: the table ends here with " : "the table ends here with ") +
            size + ", not 8 rows of 8. " + other_sizes};
}

std::string required_title(Size size) {
    return size.cols == lab_side && std::abs(size.rows - lab_side) == 1 ? to_string(size) : "";
}

}  // namespace knights_tour
