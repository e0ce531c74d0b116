// Grids. Rows belong together where knight's moves join them, and what counts by one is labels. A
// grid is surely a run if most of its numbers are a move from the next, or if it has each once.

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "knights_tour/grader/check/legality.hpp"
#include "knights_tour/grader/check/run.hpp"
#include "knights_tour/grader/find/grids/page.hpp"
#include "knights_tour/input/labels.hpp"

namespace knights_tour {
namespace {

constexpr std::string_view jumbled =
    "these numbers seem meant as a run, but cannot be read as one; print rows of equal length, "
    "with blanks between the numbers";
constexpr std::string_view only_marks =
    "this board seems meant as a run, but has only marks; print the number of each move";

constexpr int smallest_tour = 12;   // squares, on 3x4
constexpr int largest_puzzle = 16;  // a keypad or a sliding puzzle has each number once too
constexpr int highest_count = 8;    // in a table, or in a diagram of the moves

/// In fewer rows, the first column of a broken grid may count by one by chance.
constexpr std::size_t fewest_twice_labelled_rows = 5;

// These bound the memory. No file of 16 MiB has room for as many runs, or for a walk on as many
// rows.
constexpr std::size_t most_grids = 1'000'000;
constexpr int most_rows = 1'000'000;

int median_width(const NumberRows& rows) {
    std::vector<int> widths;
    for (const NumberRow& row : rows) widths.push_back(row.width);
    const auto middle = widths.begin() + (rows.end() - rows.begin()) / 2;
    std::nth_element(widths.begin(), middle, widths.end());
    return *middle;
}

/// Whether the rows' words on one side, next to their labels, only point to the row, as the arrow
/// does in "0 --> | 1 | 32 | 9 |". A column of marks is squares if the board is square with it, and
/// the usual marks are squares unless it is square without them.
bool has_arrows(const Rows& rows, Side side) {
    const Words edge = edge_words(rows, side);
    const auto is_first = [&edge](std::string_view word) { return word == edge[0]; };
    if (edge.empty() || number_in(edge[0]) || !std::all_of(edge.begin(), edge.end(), is_first))
        return false;
    const int spare = rows[0].width - static_cast<int>(rows.size());
    return spare == 1 || (spare != 0 && !is_usual_mark(edge[0]));
}

NumberRows without_labels(NumberRows rows, const Page& page, const std::optional<Row>& header) {
    Rows bare;
    for (const NumberRow& row : rows) bare.push_back(page.rows[row.index]);
    remove_row_labels(bare, header);
    const Extent kept = extent_of(bare[0].text, page.rows[rows[0].index].text);
    if (kept.begin > 0 && has_arrows(bare, Side::left)) remove_edge(bare, Side::left);
    // In "43  0  1 4 35 20", a line number stands in front of the label.
    if (kept.begin > 0 && bare.size() >= fewest_twice_labelled_rows)
        remove_numbering(bare, Side::left);
    if (kept.end < page.rows[rows[0].index].text.size() && has_arrows(bare, Side::right))
        remove_edge(bare, Side::right);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const std::string_view text = page.rows[rows[at].index].text;
        const std::size_t begin = extent_of(bare[at].text, text).begin;
        while (extent_of(rows[at].words->text, text).begin < begin) ++rows[at].words;
        rows[at].width = bare[at].width;
    }
    return rows;
}

/// The part of a larger array that is the board: where the move numbers span one, or else the
/// middle of an array that counts from 1 or has a border of its own kind.
Box board_within(const NumberRows& rows, Size array, Size board) {
    const Box whole{{0, 0}, {array.rows - 1, array.cols - 1}};
    if (array == board || array.rows < board.rows || array.cols < board.cols) return whole;
    const Square corner{(array.rows - board.rows + 1) / 2, (array.cols - board.cols + 1) / 2};
    const Box middle{corner, {corner.row + board.rows - 1, corner.col + board.cols - 1}};
    Box used;
    bool has_border = true;
    for_each_square(array, [&](Square square) {
        const Word& word = rows[static_cast<std::size_t>(square.row)].words[square.col];
        const bool is_like_corner = word.text == rows[0].words[0].text;
        const bool is_padding = word.number > board.area() && is_like_corner;  // a border of 99
        if (word.number > 0 && !is_padding) used.add(square);
        has_border = has_border && is_like_corner != middle.contains(square);
    });
    if (used.size() == board) return used;
    const bool counts_from_one = array == Size{board.rows + 1, board.cols + 1};
    const bool stays_in_middle = middle.contains(used.first) && middle.contains(used.last);
    return (counts_from_one || has_border) && stays_in_middle ? middle : whole;
}

/// The notation that the first label of a row or column shows, `skipped` labels before the board.
std::optional<Style> notation_of(std::string_view label, int skipped) {
    if (label == "a" || label == "A") return Style::chess;
    if (number_in(label) == -skipped) return Style::zero;
    return number_in(label) == 1 - skipped ? std::optional(Style::one) : std::nullopt;
}

/// `labelled` and `bare` are the first row with and without its labels.
std::optional<Style> notation_of(const NumberRow& labelled, const NumberRow& bare,
                                 const std::optional<Row>& header, Size array, Square corner) {
    const Word label = bare.begin() != labelled.begin() ? bare.begin()[-1]
                       : bare.end() != labelled.end()   ? labelled.end()[-1]
                                                        : Word{};
    const bool counts_down = array.rows > 1 && label.number == array.rows;
    const std::optional<Style> rows = counts_down    ? Style::chess
                                      : label.number ? notation_of(label.text, corner.row)
                                                     : std::nullopt;
    const Words names = header ? words_of(header->text) : Words{};
    if (static_cast<int>(names.size()) < array.cols) return counts_down ? std::nullopt : rows;
    const std::optional<Style> cols = notation_of(names.end()[-array.cols], corner.col);
    return cols == rows || label.text.empty() ? cols : std::nullopt;
}

/// Numbers that touch, as in "6413623538432831", still have just the digits of 1, 2, 3 and so on.
bool has_numbers_that_touch(const NumberRows& rows) {
    std::array<int, 10> spare{};  // of each digit; a 0 may be an empty square
    bool is_any_long = false;
    for (const NumberRow& row : rows) {
        for (const Word& word : row) {
            is_any_long = is_any_long || word.number > 999;
            for (const char c : word.text)
                spare[is_digit(c) ? static_cast<std::size_t>(c - '0') : 0] += 1;
        }
    }
    int last = 0;
    while (is_any_long && *std::max_element(spare.begin() + 1, spare.end()) > 0) {
        for (const char c : std::to_string(++last)) {
            if (c != '0' && --spare[static_cast<std::size_t>(c - '0')] < 0) return false;
        }
    }
    return rows.size() >= 3 && last > largest_puzzle;
}

std::vector<int> sorted_move_numbers(const Run& run) {
    std::vector<int> numbers = run.numbers;
    std::sort(numbers.begin(), numbers.end());
    numbers.erase(numbers.begin(), std::upper_bound(numbers.begin(), numbers.end(), 0));
    return numbers;
}

/// How sure it is that a rectangle without knight's moves is a run. A table gives nothing.
std::optional<Evidence> evidence_in(const Run& run) {
    std::vector<int> numbers = sorted_move_numbers(run);
    const auto cells = static_cast<int>(numbers.size());
    const auto different = std::unique(numbers.begin(), numbers.end()) - numbers.begin();
    const int highest = cells == 0 ? 0 : numbers.begin()[different - 1];
    const bool is_table = highest <= highest_count && different > 2 && cells > highest_count;
    if (is_table) return std::nullopt;
    if (highest <= highest_count) return Evidence::slight;

    int next = 1;  // a legend numbers the squares in reading order
    for (const int number : run.numbers) next += number == next ? 1 : 0;
    const bool has_each_once = different == cells && highest == cells && next <= cells;
    const bool is_large = highest > highest_count + 1 && run.size.area() > largest_puzzle;
    return has_each_once && is_large ? Evidence::sure : Evidence::likely;
}

/// A grid about twice as wide as high, which no one slip can have spoilt, is two things side by
/// side, or has something between its columns: "1 16 27 | 2 3 4" or "1 - 16 - 27".
bool is_too_wide(const Run& run, bool has_moves) {
    if (run.size.cols < 2 * run.size.rows - 1 || walk_in(run)) return false;
    std::vector<int> numbers = sorted_move_numbers(run);
    const auto repeats = numbers.end() - std::unique(numbers.begin(), numbers.end());
    return !has_moves || repeats > 1;
}

/// Whether the text ends in code that opens an array: "= [", "array([", "vec![" or "{".
bool opens_array(std::string_view text) {
    const std::size_t word = text.find_last_not_of(" \n{[(!");
    const std::string_view brackets = text.substr(word + 1);
    const bool follows_code =
        word < text.size() && (text[word] == '=' || brackets.find_first_of("(!") == 0);
    return brackets.find_first_of(follows_code ? "{[(" : "{") != std::string_view::npos;
}

/// Reads one block of rows.
class GridReader {
public:
    GridReader(const Page& page, Block block, std::string_view text)
        : page_(page),
          text_(text),
          first_(page.number_rows.begin() + static_cast<std::ptrdiff_t>(block.begin)),
          last_(first_ + block.height() - 1),
          header_(header_above(page.rows, first_->index)) {
        finding_.extent = {extent_of(row_of(*first_).text, text).begin,
                           extent_of(row_of(*last_).text, text).end};
        finding_.run.line = row_of(*first_).line;
    }

    std::optional<Finding> read(Size board) {
        if (last_ - first_ > most_rows) return as_no_grid();
        rows_ = without_labels({first_, last_ + 1}, page_, header_);
        const Size array{static_cast<int>(rows_.size()), median_width(rows_)};
        if (!header_ && (array.cols < 3 || array.rows < 2)) return as_no_grid();
        for_each_square(array, [&](Square square) {
            const NumberRow& row = rows_[static_cast<std::size_t>(square.row)];
            finding_.printed.push_back(square.col < row.width ? row.words[square.col].move() : 0);
        });
        if (read_indices(array, board)) return std::move(finding_);
        finding_.run.size = array;
        const auto is_odd = [&array](const NumberRow& row) { return row.width != array.cols; };
        const auto odd = std::find_if(rows_.begin(), rows_.end(), is_odd);
        if (odd == rows_.end()) return as_rectangle(array, board);
        if (!has_knights_moves(array, finding_.printed)) return as_no_grid();
        // One row of another width is a slip, and several are a layout that we do not know.
        finding_.run.misprint = "line " + to_string(row_of(*odd).line) + " has " +
                                counted(odd->width, "square") + ", and the other rows have " +
                                std::to_string(array.cols);
        if (std::count_if(odd, rows_.end(), is_odd) > 1) finding_.doubt = jumbled;
        return std::move(finding_);
    }

private:
    [[nodiscard]] const Row& row_of(const NumberRow& row) const { return page_.rows[row.index]; }

    /// Whether code opens a bracket in front of the first row, or a comma follows that row.
    [[nodiscard]] bool is_array_in_code() const {
        const std::string_view row = row_of(*first_).text;
        return opens_array(text_.substr(0, finding_.extent.begin)) ||
               row[row.find_last_not_of(' ')] == ',';
    }

    bool read_indices(Size array, Size board) {
        std::optional<Run> walk = walk_of_indices(finding_.printed, array, board);
        if (!walk || has_knights_moves(array, finding_.printed) || is_array_in_code()) return false;
        walk->line = finding_.run.line;
        finding_.run = std::move(*walk);
        finding_.printed = {};
        return true;
    }

    std::optional<Finding> as_rectangle(Size array, Size board) {
        Run& run = finding_.run;
        const Box box = board_within(rows_, array, board);
        const std::optional<Row> footer =
            header_above(page_.rows, std::min(last_->index + 2, page_.rows.size()));
        finding_.run.labels =
            notation_of(*first_, rows_[0], header_ ? header_ : footer, array, box.first);
        run.size = box.size();
        NumberRows cells(rows_.begin() + box.first.row, rows_.begin() + box.last.row + 1);
        for (NumberRow& row : cells) row = {row.index, row.words + box.first.col, run.size.cols};
        read_cells(cells, page_, finding_);

        const bool has_moves = has_knights_moves(run.size, run.numbers);
        if (!has_moves) {
            if (!header_ && array.rows < 3) return as_no_grid();
            const std::optional<Evidence> evidence = evidence_in(run);
            if (!evidence || is_array_in_code()) return std::nullopt;
            finding_.evidence = *evidence;
        }
        const auto has_mark = [](const NumberRow& row) {
            return std::any_of(row.begin(), row.end(),
                               [](const Word& word) { return !word.number; });
        };
        if (count_from(1, run) == 0 && std::any_of(cells.begin(), cells.end(), has_mark)) {
            finding_.doubt = only_marks;
        } else if (run.size != board && is_too_wide(run, has_moves)) {
            finding_.doubt = jumbled;
        }
        return std::move(finding_);
    }

    std::optional<Finding> as_no_grid() {
        const std::string_view numbers = finding_.extent.in(text_);
        const auto digits = std::count_if(numbers.begin(), numbers.end(), is_digit);
        const bool is_scrap = digits < smallest_tour;  // a date, a time or a square
        // "0 0 64 moves", and such a line for each other start.
        if (is_scrap || is_array_in_code() || claim_in(numbers.substr(0, numbers.find('\n'))))
            return std::nullopt;
        finding_.run.size = {1, static_cast<int>(digits)};  // all that it has room for
        finding_.printed = {};
        finding_.evidence = has_numbers_that_touch(rows_) ? Evidence::sure : Evidence::likely;
        finding_.doubt = jumbled;
        return std::move(finding_);
    }

    const Page& page_;
    std::string_view text_;
    NumberRows::const_iterator first_;
    NumberRows::const_iterator last_;
    std::optional<Row> header_;
    NumberRows rows_;  ///< Without their labels.
    Finding finding_;
};

}  // namespace

Findings find_grids(std::string_view text, Size board) {
    const Page page(rows_of_hand_in(text));
    Findings grids;
    for (const Block block : join_rows(page)) {
        if (auto grid = GridReader(page, block, text).read(board))
            grids.push_back(std::move(*grid));
        if (grids.size() > most_grids) throw std::length_error("over a million grids of numbers");
    }
    return grids;
}

}  // namespace knights_tour
