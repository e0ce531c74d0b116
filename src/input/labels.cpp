#include "knights_tour/input/labels.hpp"

#include <algorithm>

namespace knights_tour {
namespace {

std::optional<long long> label_value(std::string_view word) {
    constexpr long long past_all_numbers = 1LL << 32;
    if (word.size() == 1 && is_letter(word[0])) return past_all_numbers + to_lower(word[0]);
    return number_in(word);
}

bool count_by(int step, const Words& words) {
    const auto breaks_count = [step](std::string_view word, std::string_view next) {
        const auto value = label_value(word);
        return !value || label_value(next) != *value + step;
    };
    return std::adjacent_find(words.begin(), words.end(), breaks_count) == words.end();
}

bool is_first_label(std::string_view word) { return word == "0" || word == "1" || word == "a"; }

bool is_column_labels(const Row& row, const Row* next) {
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

void remove_edge(Rows& grid, const Words& edge, Side side) {
    for (std::size_t index = 0; index < edge.size(); ++index) {
        Row& row = grid[index];
        const auto at = static_cast<std::size_t>(edge[index].data() - row.text.data());
        row.text =
            side == Side::left ? row.text.substr(at + edge[index].size()) : row.text.substr(0, at);
        row.cells -= is_cell(edge[index]) ? 1 : 0;
        --row.width;
    }
}

void remove_names(Rows& grid, Side side) {
    const Words edge = edge_words(grid, side);
    if (edge.size() > 1 && std::none_of(edge.begin(), edge.end(), is_cell)) {
        remove_edge(grid, edge, side);
    }
}

/// "--" marks empty squares, but begins a comment if it begins every row and is nowhere else.
void remove_comment_dashes(Rows& grid) {
    const auto is_comment = [](const Row& row) {
        const Words words = words_of(row.text);
        return words.front() == "--" && std::count(words.begin(), words.end(), "--") == 1;
    };
    if (grid.size() > 4 && std::all_of(grid.begin(), grid.end(), is_comment)) {
        remove_edge(grid, edge_words(grid, Side::left), Side::left);
    }
}

void remove_numbering(Rows& grid, Side side) {
    const Words edge = edge_words(grid, side);
    if (are_consecutive(edge)) remove_edge(grid, edge, side);
}

}  // namespace

bool are_consecutive(const Words& words) {
    return !words.empty() && (count_by(1, words) || count_by(-1, words));
}

Words edge_words(const Rows& grid, Side side) {
    Words edge;
    for (const Row& row : grid) {
        const Words words = words_of(row.text);
        if (words.size() < 2) return {};
        edge.push_back(side == Side::left ? words.front() : words.back());
    }
    return edge;
}

void mark_column_labels(Rows& rows) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Row* next = index + 1 < rows.size() ? &rows[index + 1] : nullptr;
        if (is_column_labels(rows[index], next)) rows[index].kind = RowKind::column_labels;
    }
}

void remove_row_labels(Rows& grid, const std::optional<Row>& header) {
    remove_comment_dashes(grid);
    remove_names(grid, Side::left);
    remove_names(grid, Side::right);
    if (grid.size() >= 3 || (header && grid.front().width == header->width + 1)) {
        remove_numbering(grid, Side::left);
    }
    if (grid.size() >= 3) remove_numbering(grid, Side::right);
}

std::optional<Row> header_above(const Rows& rows, std::size_t index) {
    if (index == 0 || rows[index - 1].kind != RowKind::column_labels) return std::nullopt;
    return rows[index - 1];
}

}  // namespace knights_tour
