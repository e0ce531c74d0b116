// Which rows of a table file are the table.

#include <algorithm>
#include <cstdlib>

#include "knights_tour/input/labels.hpp"
#include "knights_tour/input/table.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// Whether a word or an '=' stands between two rows, as between two arrays.
bool has_code_between(const Row& row, const Row& next) {
    return std::any_of(row.text.data() + row.text.size(), next.text.data(),
                       [](char c) { return is_letter(c) || c == '='; });
}

/// A table has counts above 1, unlike a board that is still empty. A knight has two moves from a
/// corner and three from beside it, unless the array is about the lab's size and so may be edited.
bool looks_like_table(const Rows& grid) {
    const auto height = static_cast<int>(grid.size());
    const int width = usual_width(grid);
    if (height < 3 || width < 3) return false;
    int counts = 0;
    int others = 0;
    for (const Row& row : grid) {
        for (const std::string_view word : words_of(row.text)) {
            const int value = number_in(word).value_or(-1);
            counts += value > 1 && value <= highest_value ? 1 : 0;
            others += value < 0 || value > highest_value ? 1 : 0;
        }
    }
    const Words top = words_of(grid.front().text);
    const bool is_near_lab = std::abs(height - lab_side) <= 2 && std::abs(width - lab_side) <= 2;
    const bool has_corner = top.size() > 1 && number_in(top[0]) == 2 &&
                            number_in(top.back()) == 2 && number_in(top[1]) == 3;
    return counts > 2 * others && (is_near_lab || has_corner);
}

}  // namespace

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

std::vector<Rows> tables_among_code(const Rows& rows) {
    const auto is_prose = [](const Row& row) {
        return row.kind == RowKind::prose && !row.resembles(lab_side);
    };
    const auto ends_array = [&](Rows::const_iterator begin, Rows::const_iterator at) {
        const bool is_second_table = at - begin == lab_side && rows.end() - at >= lab_side &&
                                     at->width == lab_side && at->after_gap && !at[-1].after_gap;
        return is_second_table || is_prose(at[-1]) || is_prose(*at) ||
               has_code_between(at[-1], *at);
    };
    std::vector<Rows> tables;
    for (auto begin = rows.begin(); begin != rows.end();) {
        auto end = begin + 1;
        while (end != rows.end() && !ends_array(begin, end)) ++end;
        if (end - begin >= 3) {
            Rows grid = table_rows(Rows(begin, end));
            if (looks_like_table(grid)) tables.push_back(std::move(grid));
        }
        begin = end;
    }
    return tables;
}

}  // namespace knights_tour
