#include "knights_tour/input/rows.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "knights_tour/input/comments.hpp"
#include "knights_tour/input/extent.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

bool is_prose_word(std::string_view word) {
    return std::count_if(word.begin(), word.end(), is_letter) >= 3;
}

/// A row of numbers may have a name at either end, and a few mistyped cells.
bool reads_as_numbers(const Words& words, int cells) {
    const bool has_twin_labels =
        words.size() > 2 && words.front() == words.back() && !is_cell(words.front());
    const int others = static_cast<int>(words.size()) - cells - (has_twin_labels ? 1 : 0);
    return cells > 2 * others &&
           (words.size() < 3 || std::none_of(words.begin() + 1, words.end() - 1, is_prose_word));
}

Row make_row(std::string_view text, LineNumber line, std::size_t most) {
    const Words words = words_of(text, most);
    if (words.size() == most) throw TooManyRows(line);
    const auto cells = static_cast<int>(std::count_if(words.begin(), words.end(), is_cell));
    const RowKind kind = reads_as_numbers(words, cells) ? RowKind::numbers : RowKind::prose;
    return {text, line, static_cast<int>(words.size()), cells, kind};
}

bool ends_list(std::string_view rest) {
    if (rest.empty()) return true;
    if (is_digit(rest.front()) || rest.front() == ' ') return false;
    return is_at_comment_mark(rest) ||
           std::string_view("{}[]();").find(rest.front()) != std::string_view::npos;
}

/// The lists of numbers that brackets, semicolons and comment marks set apart. Much shorter lists
/// beside them, such as an index or a remark, are left out.
Rows lists_in(std::string_view text, LineNumber line, std::size_t most) {
    Rows lists;
    int widest = 0;
    for (std::size_t begin = 0, end = 0; end <= text.size(); ++end) {
        if (!ends_list(text.substr(end))) continue;
        const Row list = make_row(text.substr(begin, end - begin), line, most);
        begin = end + 1;
        if (list.cells < 2 || !list.is_mostly_cells()) continue;
        lists.push_back(list);
        if (lists.size() == most) throw TooManyRows(line);
        widest = std::max(widest, list.width);
    }
    const auto is_aside = [widest](const Row& list) { return list.width * 2 <= widest; };
    lists.erase(std::remove_if(lists.begin(), lists.end(), is_aside), lists.end());
    return lists;
}

Rows rows_in(std::string_view text, LineNumber line, std::size_t most) {
    Rows rows = lists_in(text, line, most);
    if (rows.empty()) return {make_row(text, line, most)};
    const std::string_view before = text.substr(0, extent_of(rows[0].text, text).begin);
    rows[0].after_gap = rows.size() > 1 || before.find('=') != std::string_view::npos;
    return rows;
}

bool has_part(const Row& row, std::string_view part) {
    return row.text.find(part) != std::string_view::npos;
}

bool has_digit(const Row& row) { return std::any_of(row.text.begin(), row.text.end(), is_digit); }

using Marks = std::set<std::string_view>;

bool begins_with_one_of(const Marks& marks, const Row& row) {
    return marks.count(words_of(row.text).front()) > 0;
}

Marks marks_beside_numbers(const Rows& rows) {
    Marks marks;
    for (const Row& row : rows) {
        if (row.kind != RowKind::numbers || !has_digit(row)) continue;
        for (const std::string_view word : words_of(row.text)) {
            if (is_empty_mark(word)) marks.insert(word);
        }
    }
    return marks;
}

bool is_first_label(std::string_view word) { return word == "0" || word == "1" || word == "a"; }

bool is_column_labels(const Row& row, const Row* next) {
    // A long row is ruled out by its end alone.
    const std::string_view last = last_word(row.text);
    const std::string_view before = last_word(row.text.substr(0, extent_of(last, row.text).begin));
    if (!before.empty() && !are_consecutive({before, last})) return false;

    Words words = words_of(row.text);
    for (int names = 0; names < 2; ++names) {  // the corner may say "row" or "row/col"
        if (words.size() > 3 && !number_in(words[0]) && !are_consecutive(words)) {
            words.erase(words.begin());
        }
    }
    if (!are_consecutive(words)) return false;
    // Row 2 of a board two squares wide may well read "2 1 0".
    if (words.size() >= 3) return words != Words{"2", "1", "0"};
    return is_first_label(words[0]) && next != nullptr && next->kind == RowKind::numbers &&
           next->width == row.width + 1;
}

bool is_all_marks(const Row& row) { return row.cells == row.width && !has_digit(row); }

/// Whether the rows that follow `row` make a square with it, and no line like it frames them.
template <typename Iterator>
bool completes_square(Iterator row, Iterator end) {
    const Iterator beyond = std::find_if(row + 1, end, [row](const Row& other) {
        return other.width != row->width || !has_digit(other);
    });
    return beyond - row == row->width && (beyond == end || !is_all_marks(*beyond));
}

/// A table in Markdown must have a header, so a board's first row may stand above "| --- | :-: |".
/// The board is then square without that line.
bool is_rule_below_first_row(Rows::const_iterator rule, const Rows& rows) {
    const auto is_board_row = [rule](const Row& row) {
        return row.width == rule->width && row.kind == RowKind::numbers &&
               !is_column_labels(row, nullptr);
    };
    if (rule == rows.begin() || rows.end() - rule < rule->width || !has_part(*rule, "-"))
        return false;
    const auto is_edge = [&](Rows::const_iterator row) {
        return row == rows.begin() || row == rows.end() || row->after_gap ||
               !is_board_row(row[-1]) || !is_board_row(*row);
    };
    const auto first = rule - 1;
    const auto end = rule + rule->width;
    return is_edge(first) && is_edge(end) && std::all_of(first, end, is_board_row);
}

/// "| :-: | --: |" aligns the columns of a table in Markdown, as no row of squares does. The rule
/// "| --- | --- |" is known by the labels above it, unless "---" is among the board's `marks`.
bool is_markdown_rule(Rows::const_iterator row, const Rows& rows, const Marks& marks) {
    if (!is_all_marks(*row) || !has_part(*row, "|")) return false;
    if (has_part(*row, ":-") || has_part(*row, "-:")) return true;
    return has_part(*row, "---") && !begins_with_one_of(marks, *row) && row != rows.begin() &&
           is_column_labels(row[-1], nullptr);
}

/// "-- -- --" is a row of empty squares only in a file that marks empty squares with "--", or if a
/// square board lacks just that row and it is no rule of Markdown's.
void remove_ruled_lines(Rows& rows) {
    if (std::none_of(rows.begin(), rows.end(), is_all_marks)) return;
    const Marks marks = marks_beside_numbers(rows);
    const auto is_ruled = [&](Rows::iterator row) {
        if (!is_all_marks(*row)) return false;
        if (row->width < 3 || has_part(*row, "+") || is_markdown_rule(row, rows, marks))
            return true;
        return !begins_with_one_of(marks, *row) && !completes_square(row, rows.end()) &&
               !completes_square(std::make_reverse_iterator(row + 1), rows.rend());
    };
    Rows kept;
    kept.reserve(rows.size());
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        if (is_all_marks(*row) && is_rule_below_first_row(row, rows) &&
            !is_markdown_rule(row - 1, rows, marks)) {
            if (row + 1 != rows.end()) row[1].after_rule = true;
        } else if (!is_ruled(row)) {
            kept.push_back(*row);
        } else if (row + 1 != rows.end()) {
            row[1].after_gap = true;
            row[1].after_rule =
                row != rows.begin() && row[-1].width == row->width && has_digit(row[-1]);
        }
    }
    rows = std::move(kept);
}

void mark_column_labels(Rows& rows) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Row* next = index + 1 < rows.size() ? &rows[index + 1] : nullptr;
        if (is_column_labels(rows[index], next)) rows[index].kind = RowKind::column_labels;
    }
}

}  // namespace

bool Row::resembles(int usual_width) const {
    return kind != RowKind::column_labels && is_mostly_cells() &&
           std::abs(width - usual_width) <= (cells == width ? 2 : 0);
}

Rows split_rows(std::string_view text, std::size_t most) {
    Rows rows;
    bool after_gap = false;
    bool in_comment = false;
    for (int line = 1; !text.empty(); ++line) {
        const std::string_view line_text = take_until('\n', text);
        const bool was_comment = std::exchange(in_comment, starts_comment(line_text));
        after_gap = after_gap || in_comment != was_comment;
        for (Row row : rows_in(line_text, LineNumber{line}, most)) {
            row.after_gap = row.after_gap || after_gap;
            after_gap = row.width == 0;
            if (row.width > 0) rows.push_back(row);
        }
        if (rows.size() >= most) throw TooManyRows(LineNumber{line});
    }
    remove_ruled_lines(rows);
    mark_column_labels(rows);
    return rows;
}

int usual_width(const Rows& rows) {
    std::map<int, int> cells_at_width{{0, 0}};
    for (const Row& row : rows) {
        if (row.kind == RowKind::numbers) cells_at_width[row.width] += row.cells;
    }
    return std::max_element(cells_at_width.begin(), cells_at_width.end(),
                            [](auto a, auto b) { return a.second < b.second; })
        ->first;
}

}  // namespace knights_tour
