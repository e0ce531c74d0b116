// The one reader. A table and a run output are both rows of numbers with decoration around them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "knights_tour/input/error.hpp"

namespace knights_tour {

enum class RowKind : std::uint8_t { numbers, column_labels, prose };

/// A line that has words, or one list of numbers in a line. It is a view of the text it came from.
struct Row {
    std::string_view text;
    LineNumber line{};
    int width = 0;  ///< Words of any kind, labels included.
    int cells = 0;  ///< Words that are numbers or empty marks.
    RowKind kind = RowKind::prose;
    bool after_gap = false;  ///< It follows an empty or ruled line, or begins a list or comment.

    [[nodiscard]] bool is_mostly_cells() const { return cells * 2 > width; }

    /// Whether this could be a mistyped row of a grid whose rows have `usual_width` words.
    [[nodiscard]] bool resembles(int usual_width) const;
};

using Rows = std::vector<Row>;

Rows split_rows(std::string_view text);

/// Gives their kind to the rows that count up or down, as `split_rows` does.
void mark_column_labels(Rows& rows);

/// The width that most of the cells in rows of numbers are found at, or 0 if there are none.
int usual_width(const Rows& rows);

}  // namespace knights_tour
