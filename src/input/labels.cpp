#include "knights_tour/input/labels.hpp"

#include <algorithm>

#include "knights_tour/input/extent.hpp"

namespace knights_tour {
namespace {

/// An edge without a number holds names, or the marks of a comment such as "--". It holds empty
/// squares only if the board is square with it, or its mark stands for such squares elsewhere too.
void remove_names(Rows& grid, Side side) {
    const Words edge = edge_words(grid, side);
    const auto is_number = [](std::string_view word) { return number_in(word).has_value(); };
    if (edge.size() < 2 || std::any_of(edge.begin(), edge.end(), is_number)) return;
    const std::string_view mark = edge[0] == edge[1] ? edge[0] : edge.back();  // not the knight's
    const auto has_it_inside = [mark](const Row& row) {
        const Words words = words_of(row.text);
        return std::find(words.begin() + 1, words.end() - 1, mark) != words.end() - 1;
    };
    const int spare = grid.front().width - static_cast<int>(grid.size());
    const bool holds_squares =
        std::any_of(grid.begin(), grid.end(), has_it_inside)
            ? spare != 1 || mark != "--"
            : is_usual_mark(mark) && (spare == 0 || (is_empty_mark(mark) && mark != "--"));
    if (!holds_squares) remove_edge(grid, side);
}

}  // namespace

Words edge_words(const Rows& grid, Side side) {
    Words edge;
    for (const Row& row : grid) {
        std::string_view rest = row.text;
        const std::string_view first = take_word(rest);
        const std::string_view last = last_word(rest);
        if (last.empty()) return {};
        edge.push_back(side == Side::left ? first : last);
    }
    return edge;
}

void remove_edge(Rows& grid, Side side) {
    const Words edge = edge_words(grid, side);
    for (std::size_t index = 0; index < edge.size(); ++index) {
        Row& row = grid[index];
        const Extent label = extent_of(edge[index], row.text);
        row.text =
            side == Side::left ? row.text.substr(label.end) : row.text.substr(0, label.begin);
        row.cells -= is_cell(edge[index]) ? 1 : 0;
        --row.width;
    }
}

void remove_numbering(Rows& grid, Side side) {
    if (are_consecutive(edge_words(grid, side))) remove_edge(grid, side);
}

void remove_row_labels(Rows& grid, const std::optional<Row>& header) {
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
