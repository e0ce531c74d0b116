#include <algorithm>

#include "candidate.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// Any word may be a mark: one that repeats stands for empty squares, and a few others for the
/// knight or its start. Digits that make no number, as in "1-16-27", are not prose either.
bool may_be_numbers(const Row& row) {
    Words others = words_of(row.text);
    others.erase(std::remove_if(others.begin(), others.end(), is_cell), others.end());
    std::sort(others.begin(), others.end());
    const auto kinds = std::unique(others.begin(), others.end()) - others.begin();
    return (row.width >= 3 && kinds <= 3 && 2 * kinds < row.width &&
            (kinds > 1 || row.width > 3 || row.cells < 2 || others[0].size() == 1 ||
             others[0] == sign_mark)) ||
           std::count_if(row.text.begin(), row.text.end(), is_digit) >
               4 * std::count_if(row.text.begin(), row.text.end(), is_letter);
}

Row row_from(const Words& words, std::size_t first, std::size_t width, const Row& like) {
    const auto begin = words.begin() + static_cast<std::ptrdiff_t>(first);
    const auto end = begin + static_cast<std::ptrdiff_t>(width);
    const auto length = static_cast<std::size_t>(end[-1].data() + end[-1].size() - begin->data());
    return {{begin->data(), length}, like.line,
            static_cast<int>(width), static_cast<int>(std::count_if(begin, end, is_cell)),
            RowKind::numbers,        like.after_gap};
}

/// The row of `width` cells on a line that has a prompt in front of it, a remark behind it, or
/// brackets around one of its numbers.
std::optional<Row> row_within(std::string_view line, int width, const Row& like) {
    const Words words = words_of(line);
    const auto count = static_cast<std::size_t>(width);
    if (width < 3 || words.size() < count) return std::nullopt;
    const Row front = row_from(words, 0, count, like);
    const Row back = row_from(words, words.size() - count, count, like);
    const Row& row = front.cells > back.cells ? front : back;
    const auto is_text = [&row](std::string_view word) {
        const bool is_outside =
            word.data() < row.text.data() || word.data() >= row.text.data() + row.text.size();
        return is_outside && !is_cell(word) && (word.size() > 1 || !is_letter(word[0]));
    };
    const bool is_whole = words.size() == count || std::any_of(words.begin(), words.end(), is_text);
    return is_whole && (row.cells == width || may_be_numbers(row)) ? std::optional(row)
                                                                   : std::nullopt;
}

/// The width of two rows of numbers on lines of their own, if it is the same; else 0.
int shared_width(const Rows& rows, std::size_t at) {
    if (at >= rows.size() || at + 1 >= rows.size()) return 0;
    const Row& one = rows[at];
    const Row& other = rows[at + 1];
    const bool are_alike = one.kind == RowKind::numbers && other.kind == one.kind &&
                           one.width == other.width && one.line != other.line;
    return are_alike ? one.width : 0;
}

}  // namespace

Rows rows_of_hand_in(std::string_view text) {
    Rows rows = split_rows(text);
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

    Rows mended;
    for (std::size_t at = 0, end = 0; at < rows.size(); at = end) {
        while (end < rows.size() && rows[end].line == rows[at].line) ++end;
        const int above = shared_width(mended, mended.size() - 2);
        const int below = shared_width(rows, end);
        const bool fits =
            end == at + 1 && rows[at].kind != RowKind::prose &&
            (rows[at].width == above || rows[at].width == below || counts_up(rows[at]));
        std::optional<Row> row;
        if (!fits && end - at <= 3) {  // more are a whole grid on one line
            const auto place = static_cast<std::size_t>(rows[at].text.data() - text.data());
            std::string_view line = text.substr(text.rfind('\n', place) + 1);
            line = take_until('\n', line);
            row = row_within(line, below, rows[at]);
            if (!row) row = row_within(line, above, rows[at]);
        }
        const Rows kept = row ? Rows{*row} : rows_of({at, end}, rows);
        mended.insert(mended.end(), kept.begin(), kept.end());
    }
    return mended;
}

}  // namespace knights_tour
