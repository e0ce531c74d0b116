#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "box.hpp"
#include "candidate.hpp"
#include "knights_tour/check/claim.hpp"
#include "knights_tour/input/labels.hpp"
#include "marks.hpp"

namespace knights_tour {
namespace {

/// A block of rows without its labels.
struct Cells {
    Rows rows;
    std::vector<Words> words;
    Numbers numbers;  ///< 0 for a word that is none.
};

Cells cells_of(Rows rows, const std::optional<Row>& header) {
    remove_row_labels(rows, header);
    Cells cells{std::move(rows), {}, {}};
    for (const Row& row : cells.rows) {
        auto& numbers = cells.numbers.emplace_back();
        for (const auto word : cells.words.emplace_back(words_of(row.text)))
            numbers.push_back(number_in(word).value_or(0));
    }
    return cells;
}

int median_width(Rows rows) {
    const auto middle = rows.begin() + static_cast<std::ptrdiff_t>(rows.size() / 2);
    std::nth_element(rows.begin(), middle, rows.end(),
                     [](const Row& a, const Row& b) { return a.width < b.width; });
    return middle->width;
}

/// The part of a larger array that is the board: where the move numbers span one, or else the
/// middle of an array that counts from 1 or has a border of its own kind.
Box board_within(const Cells& cells, Size array, Size board) {
    const Box whole{{0, 0}, {array.rows - 1, array.cols - 1}};
    if (array == board || array.rows < board.rows || array.cols < board.cols) return whole;
    const Square corner{(array.rows - board.rows + 1) / 2, (array.cols - board.cols + 1) / 2};
    const Box middle{corner, {corner.row + board.rows - 1, corner.col + board.cols - 1}};
    Box used;
    bool has_border = true;
    for_each_square(array, [&](Square square) {
        const auto row = static_cast<std::size_t>(square.row);
        const auto col = static_cast<std::size_t>(square.col);
        const bool is_like_corner = cells.words[row][col] == cells.words[0][0];
        const int number = cells.numbers[row][col];
        if (number > 0 && (number <= board.area() || !is_like_corner)) used.add(square);
        has_border = has_border && is_like_corner != middle.contains(square);
    });
    if (used.size() == board) return used;
    const bool counts_from_one = array == Size{board.rows + 1, board.cols + 1};
    return (counts_from_one || has_border) && middle.contains(used.first) &&
                   middle.contains(used.last)
               ? middle
               : whole;
}

/// The notation that the first label of a row or column shows, `skipped` labels before the board.
Labels notation_of(std::string_view label, int skipped) {
    if (label == "a" || label == "A") return Labels::chess;
    const long long first = number_in(label).value_or(-1 - skipped) + 0LL + skipped;
    return first == 0 ? Labels::from_zero : first == 1 ? Labels::from_one : Labels::unknown;
}

Labels labels_of(const Row& labelled, const Row& bare, const Row* header, Size array,
                 const Box& board) {
    const auto left = static_cast<std::size_t>(bare.text.data() - labelled.text.data());
    const std::string_view label = left > 0 ? last_word(labelled.text.substr(0, left))
                                            : last_word(labelled.text.substr(bare.text.size()));
    const bool counts_down = array.rows > 1 && number_in(label) == array.rows;
    const Labels rows = counts_down        ? Labels::chess
                        : number_in(label) ? notation_of(label, board.first.row)
                                           : Labels::unknown;
    const Words names = header != nullptr ? words_of(header->text) : Words{};
    if (static_cast<int>(names.size()) < array.cols)
        return rows == Labels::chess ? Labels::unknown : rows;
    const Labels cols = notation_of(names.end()[-array.cols], board.first.col);
    return cols == rows || label.empty() ? cols : Labels::unknown;
}

/// Whether a bracket of the language opens just above the first row, or a comma follows it.
bool is_array_in_code(const Row& first, std::string_view text) {
    const auto begin = static_cast<std::size_t>(first.text.data() - text.data());
    const std::size_t word =
        begin == 0 ? std::string_view::npos : text.find_last_not_of(" \n{[(!", begin - 1);
    const std::string_view opening = text.substr(word + 1, begin - word - 1);
    const bool is_assigned = word < begin &&
                             (text[word] == '=' || opening.find_first_of("(!") == 0) &&
                             opening.find_first_of("[(") != std::string_view::npos;
    const std::size_t last = first.text.find_last_not_of(' ');
    return is_assigned || opening.find('{') != std::string_view::npos ||
           (last < first.text.size() && first.text[last] == ',');
}

/// Of a rectangle without knight's moves that is no array in code.
Standing standing_by_numbers(const Run& run) {
    constexpr int largest_puzzle = 16;  // a keypad or a sliding puzzle has each number once too
    constexpr int highest_count = 8;    // in a table, or in a diagram of the moves
    std::vector<int> numbers;
    std::copy_if(run.numbers.begin(), run.numbers.end(), std::back_inserter(numbers),
                 [](int number) { return number > 0; });
    if (numbers.empty()) return Standing::empty;
    const std::set<int> different(numbers.begin(), numbers.end());
    const int highest = *different.rbegin();
    if (highest <= highest_count && different.size() > 2 && numbers.size() > highest_count)
        return Standing::no_run;  // a table
    const bool has_each_once =
        different.size() == numbers.size() && highest == static_cast<int>(numbers.size());
    const bool is_legend = std::is_sorted(numbers.begin(), numbers.end());
    return has_each_once && !is_legend && highest > highest_count + 1 &&
                   run.size.area() > largest_puzzle
               ? Standing::run
               : Standing::moveless;
}

void note_misprint(Run& run, const Row& row, const std::string& fault) {
    run.misprint = "line " + to_string(row.line) + " has " + fault;
}

/// Gives the part of the rectangle that is the board.
Box read_rectangle(const Cells& cells, Size board, Candidate& candidate, std::string_view& knight) {
    Run& run = candidate.entry.run;
    for (const auto& row : cells.numbers)
        candidate.printed.insert(candidate.printed.end(), row.begin(), row.end());
    const Box box = board_within(cells, run.size, board);
    run.size = box.size();
    Words words;
    for (int row = box.first.row; row <= box.last.row; ++row) {
        const auto first = cells.words[static_cast<std::size_t>(row)].begin() + box.first.col;
        words.insert(words.end(), first, first + run.size.cols);
    }
    if (const std::string_view word = read_cells(words, candidate, knight); !word.empty()) {
        const auto is_above = [word](const Row& row) { return row.text.data() <= word.data(); };
        note_misprint(run, *std::find_if(cells.rows.rbegin(), cells.rows.rend(), is_above),
                      excerpt(word) + " for a move number");
    }
    return box;
}

Numbers rows_of_numbers(const Run& run) {
    Numbers rows;
    for (auto row = run.numbers.begin(); row != run.numbers.end(); row += run.size.cols)
        rows.emplace_back(row, row + run.size.cols);
    return rows;
}

Candidate read_grid(const Rows& all, Block block, std::string_view text, Size board,
                    std::string_view& knight) {
    Rows rows = rows_of(block, all);
    rows.erase(std::remove_if(rows.begin(), rows.end(),
                              [](const Row& row) { return row.kind != RowKind::numbers; }),
               rows.end());
    const std::optional<Row> header = header_above(all, block.begin);
    const Cells cells = cells_of(rows, header);
    const char* end = rows.back().text.data() + rows.back().text.size();
    Candidate candidate{
        {},
        {rows.front().text.data(), static_cast<std::size_t>(end - rows.front().text.data())},
        Standing::unreadable};
    Run& run = candidate.entry.run;
    run.line = rows.front().line;
    const Size array{static_cast<int>(rows.size()), median_width(cells.rows)};
    run.size = array;
    if (is_array_in_code(rows.front(), text) ||
        std::none_of(candidate.text.begin(), candidate.text.end(), is_digit))
        candidate.standing = Standing::no_run;
    if (array.cols == 0 || (!header && (array.cols < 3 || array.rows < 2))) return candidate;

    const auto is_odd = [&array](const Row& row) { return row.width != array.cols; };
    const auto odd = std::find_if(cells.rows.begin(), cells.rows.end(), is_odd);
    const bool is_rectangle = odd == cells.rows.end();
    if (is_rectangle) {
        const std::optional<Row> names =
            header ? header : header_above(all, std::min(block.end + 1, all.size()));
        const Box box = read_rectangle(cells, board, candidate, knight);
        candidate.entry.labels =
            labels_of(rows.front(), cells.rows.front(), names ? &*names : nullptr, array, box);
    } else {
        note_misprint(run, *odd,
                      counted(odd->width, "square") + ", and the other rows have " +
                          std::to_string(array.cols));
    }
    if (has_knights_moves(is_rectangle ? rows_of_numbers(run) : cells.numbers)) {
        candidate.standing = Standing::run;
        // Several rows of other widths are not one slip, and a wide grid with two starts is two
        // runs.
        const auto is_twice = [&run](int number) {
            return std::count(run.numbers.begin(), run.numbers.end(), number) > 1;
        };
        candidate.is_jumbled = std::count_if(odd, cells.rows.end(), is_odd) > 1 ||
                               (array.cols >= 2 * array.rows && is_twice(2) && is_twice(3));
    } else if (candidate.standing != Standing::no_run && is_rectangle &&
               (header || array.rows >= 3)) {
        candidate.standing = standing_by_numbers(run);
    }
    return candidate;
}

}  // namespace

Candidates read_grids(std::string_view text, Size board) {
    const Rows rows = rows_of_hand_in(text);
    Candidates candidates;
    std::string_view knight;
    for (const Block block : find_blocks(rows)) {
        Candidate candidate = read_grid(rows, block, text, board, knight);
        // Fewer digits than the smallest tour has squares are a date, a time or a square. Lines
        // with a count each are a summary.
        constexpr int smallest_tour = 12;
        const std::string_view first_line = candidate.text.substr(0, candidate.text.find('\n'));
        const bool is_scrap = candidate.standing == Standing::unreadable &&
                              (std::count_if(candidate.text.begin(), candidate.text.end(),
                                             is_digit) < smallest_tour ||
                               claim_in(first_line));
        if (candidate.standing != Standing::no_run && !is_scrap)
            candidates.push_back(std::move(candidate));
    }
    return candidates;
}

}  // namespace knights_tour
