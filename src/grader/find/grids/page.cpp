#include "knights_tour/grader/find/grids/page.hpp"

#include <algorithm>
#include <utility>

#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// A run's rows may have more than a table's. Any word may be a mark: one that repeats stands for
/// empty squares, and a few others for the knight or its start. So "x 12 x K x 36" is a row, but
/// the heading "Move 5 to [0][6]" is not. Nor are digits prose, even if they read "1-16-27".
bool may_be_numbers(const Row& row) {
    const auto letters_in = [](std::string_view text) {
        return std::count_if(text.begin(), text.end(), is_letter);
    };
    if (std::count_if(row.text.begin(), row.text.end(), is_digit) > 4 * letters_in(row.text))
        return true;
    Words marks = words_of(row.text);
    const bool opens_with_word = letters_in(marks[0]) >= 3;
    marks.erase(std::remove_if(marks.begin(), marks.end(), is_cell), marks.end());
    const bool is_heading = opens_with_word && marks.size() == 2 && letters_in(marks[1]) >= 2;
    std::sort(marks.begin(), marks.end());
    const auto kinds = std::unique(marks.begin(), marks.end()) - marks.begin();
    return row.width >= 3 && kinds <= 3 && 2 * kinds < row.width && !is_heading;
}

void widen_rows_of_numbers(Rows& rows) {
    for (Row& row : rows) {
        if (row.kind == RowKind::prose && may_be_numbers(row)) row.kind = RowKind::numbers;
    }
    // Three rows that count up are no labels, but a board numbered square by square.
    const auto counts_up = [](const Row& row) { return row.kind == RowKind::column_labels; };
    for (auto begin = rows.begin(), end = begin; begin != rows.end();
         begin = std::find_if(end, rows.end(), counts_up)) {
        end = std::find_if_not(begin, rows.end(), counts_up);
        if (end - begin >= 3 && end[-1].width == end[-2].width)
            std::for_each(begin, end, [](Row& row) { row.kind = RowKind::numbers; });
    }
}

/// The `width` words of a line that are a row, if the line has a prompt in front of them, a remark
/// behind them, or brackets around one: "Start? 1 16 27" or "1 [16] 27".
std::optional<Row> row_within(std::string_view line, int width, Row row) {
    if (width < 3) return std::nullopt;
    const Words words = words_of(line);
    if (static_cast<int>(words.size()) < width) return std::nullopt;
    const auto cells_from = [width](auto word) {
        return std::count_if(word, word + width, is_cell);
    };
    const bool is_in_front = cells_from(words.begin()) > cells_from(words.end() - width);
    const auto first = is_in_front ? words.begin() : words.end() - width;
    const auto last = first + width - 1;
    row.text = Extent{extent_of(*first, line).begin, extent_of(*last, line).end}.in(line);
    row.width = width;
    row.cells = static_cast<int>(cells_from(first));
    row.kind = RowKind::numbers;

    const auto is_text = [](std::string_view word) {
        return !is_cell(word) && (word.size() > 1 || !is_letter(word[0]));
    };
    const bool is_whole_row = static_cast<int>(words.size()) == width ||
                              std::any_of(words.begin(), first, is_text) ||
                              std::any_of(last + 1, words.end(), is_text);
    return is_whole_row && may_be_numbers(row) ? std::optional(row) : std::nullopt;
}

/// The width of two rows of numbers on lines of their own, if it is the same; else 0.
int shared_width(const Rows& rows, std::size_t at) {
    if (at + 1 >= rows.size()) return 0;
    const Row& one = rows[at];
    const Row& other = rows[at + 1];
    const bool are_alike = one.kind == RowKind::numbers && other.kind == one.kind &&
                           one.width == other.width && one.line != other.line;
    return are_alike ? one.width : 0;
}

}  // namespace

Rows rows_of_hand_in(std::string_view text) {
    Rows rows = split_rows(text);
    widen_rows_of_numbers(rows);
    Rows mended;
    mended.reserve(rows.size());
    for (std::size_t at = 0, end = 0; at < rows.size(); at = end) {
        const Row& first = rows[at];
        while (end < rows.size() && rows[end].line == first.line) ++end;
        // The rows from `at` to `end` are those of one line. Two rows above or below it show how
        // wide a row should be.
        const int above = mended.size() < 2 ? 0 : shared_width(mended, mended.size() - 2);
        const int below = shared_width(rows, end);
        const bool is_as_wide = first.width == above || first.width == below;
        // The labels "1 2 3 4 5 6 7 8" must stay labels. "Row 3: 24 35 30" keeps the words that
        // its neighbours have too.
        const bool is_sound = end == at + 1 && (first.kind == RowKind::column_labels ||
                                                (first.kind == RowKind::numbers && is_as_wide));
        // "board = [[1, 16, 27], [26, 23, 2], ..." is a whole grid, and no row of the one below.
        const bool is_whole_grid = end - at > 3;
        std::optional<Row> row;
        if (!is_sound && !is_whole_grid) {
            std::string_view rest =
                text.substr(text.rfind('\n', extent_of(first.text, text).begin) + 1);
            const std::string_view line = take_until('\n', rest);
            row = row_within(line, below, first);  // "Start? 1 16 27" is a grid's first row.
            if (!row) row = row_within(line, above, first);  // "51 10 7 Done" is its last.
        }
        if (row) mended.push_back(*row);
        for (; !row && at < end; ++at) mended.push_back(rows[at]);
    }
    return mended;
}

Page::Page(Rows all) : rows(std::move(all)) {
    std::size_t width = 0;
    for (const Row& row : rows)
        width += row.kind == RowKind::numbers ? static_cast<std::size_t>(row.width) : 0;
    words.reserve(width);  // so that they stay where the rows point
    number_rows.reserve(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (rows[index].kind != RowKind::numbers || rows[index].width < 1) continue;
        const std::size_t first = words.size();
        std::string_view rest = rows[index].text;
        for (int col = 0; col < rows[index].width; ++col) {
            const std::string_view word = take_word(rest);
            words.push_back({word, number_in(word)});
        }
        number_rows.push_back({index, &words[first], rows[index].width});
    }
}

}  // namespace knights_tour
