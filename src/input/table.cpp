#include "knights_tour/input/table.hpp"

#include <algorithm>
#include <cstdlib>

#include "knights_tour/input/labels.hpp"
#include "knights_tour/input/rows.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

constexpr int highest_value = 8;

std::size_t comment_length(std::string_view rest) {
    if (rest.substr(0, 2) == "/*") {
        const std::size_t end = rest.find("*/", 2);
        return end == std::string_view::npos ? rest.size() : end + 2;
    }
    const bool to_line_end = rest[0] == '#' || rest[0] == '%' || rest.substr(0, 2) == "//";
    return to_line_end ? std::min(rest.find('\n'), rest.size()) : 0;
}

std::string without_comments(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const std::size_t length = comment_length(text);
        if (length == 0) result += text[0];
        for (const char c : text.substr(0, length)) result += c == '\n' ? '\n' : ' ';
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return result;
}

/// The first to the last row of the usual width, with the mistyped rows next to them. Above the
/// table, a short line of numbers is a title, such as a date or a size; below it, a short row.
Rows table_rows(const Rows& rows) {
    // Eight bare rows of eight are the table, even if a row or a column counts up as labels do.
    const auto is_lab_row = [](const Row& row) {
        return row.width == lab_side && row.cells == lab_side;
    };
    if (rows.size() == lab_side && std::all_of(rows.begin(), rows.end(), is_lab_row)) return rows;

    const int width = usual_width(rows);
    const auto is_usual = [width](const Row& row) {
        return row.kind == RowKind::numbers && row.width == width;
    };
    const auto belongs_above = [width](const Row& row) {
        const bool is_bare = row.kind == RowKind::numbers && row.cells == row.width;
        const bool is_named = row.kind == RowKind::numbers && std::abs(row.width - width) == 1;
        return row.width > 2 && (row.resembles(width) || is_named || (is_bare && row.width > 3));
    };
    const auto belongs_below = [&](const Row& row) {
        return belongs_above(row) || (row.kind == RowKind::numbers && row.cells == row.width);
    };
    auto begin = std::find_if(rows.begin(), rows.end(), is_usual);
    if (begin == rows.end()) return {};
    auto end = std::find_if(rows.rbegin(), rows.rend(), is_usual).base();
    while (begin != rows.begin() && belongs_above(begin[-1])) --begin;
    while (end != rows.end() && belongs_below(*end)) ++end;

    Rows grid(begin, end);
    remove_row_labels(grid, header_above(rows, static_cast<std::size_t>(begin - rows.begin())));
    return grid;
}

void append_row(const Row& row, Table& table) {
    const int width = table.width;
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
    const int width = table.width;
    const int area = table.height * width;
    return !zeros_along(0, 1, area) &&
           (zeros_along(0, 1, width) || zeros_along(area - width, 1, width) ||
            zeros_along(0, width, table.height) || zeros_along(width - 1, width, table.height));
}

bool has_title(std::string_view text, const std::string& title) {
    std::string squeezed;
    for (const char c : text) {
        if (c != ' ') squeezed += to_lower(c);
    }
    return squeezed.find(title) != std::string::npos;
}

}  // namespace

Table read_table(const Text& text) {
    const std::string content = without_comments(text.content);
    const Rows rows = split_rows(content);
    const Rows grid = table_rows(rows);
    if (grid.empty()) refuse_prose(rows, text.name);

    const int width = grid.front().kind == RowKind::column_labels ? lab_side : usual_width(grid);
    const auto height = static_cast<int>(grid.size());
    if (std::max(width, height) > longest_side) {
        throw InputError(text.name, grid.front().line,
                         "a table has at most 10000 rows and 10000 columns");
    }
    Table table{text.name, grid.front().line, grid.back().line, height, width, {}};
    for (const Row& row : grid) append_row(row, table);
    if (!has_title(text.content, required_title(height, width))) throw wrong_size(table);
    return table;
}

InputError wrong_size(const Table& table) {
    const int rows = table.height;
    const int cols = table.width;
    const std::string size = counted(rows, "row") + " of " + counted(cols, "number");
    if (has_zero_border(table)) {
        return {table.file, table.first_line,
                "the table has a border of zeros, which makes it " + size + "; remove the border"};
    }
    const std::string title = required_title(rows, cols);
    const std::string other_sizes =
        title.empty() ? "A table of another size must hold a knight's true counts"
                      : "A table of this size needs its true counts and the title " + title;
    const bool lacks_row = cols == lab_side && rows < lab_side;
    return {
        table.file, table.last_line,
        (lacks_row ? "a row is missing: the table ends here with " : "the table ends here with ") +
            size + ", not 8 rows of 8. " + other_sizes};
}

std::string required_title(int rows, int cols) {
    const bool is_one_line_off = cols == lab_side && std::abs(rows - lab_side) == 1;
    return is_one_line_off ? std::to_string(rows) + 'x' + std::to_string(cols) : "";
}

}  // namespace knights_tour
