// The one reader. A table and a run output are both rows of numbers with decoration around them.
#pragma once

#include <cstdint>
#include <exception>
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
    bool after_gap = false;   ///< It follows an empty or ruled line, or begins a list or comment.
    bool after_rule = false;  ///< A ruled line, such as "| --- |", parts it from a row of cells.

    [[nodiscard]] bool is_mostly_cells() const { return cells * 2 > width; }

    /// Whether this could be a mistyped row of a grid whose rows have `usual_width` words.
    [[nodiscard]] bool resembles(int usual_width) const;
};

using Rows = std::vector<Row>;

/// The line at which a text passed the limit of `split_rows`.
struct TooManyRows : std::exception {
    explicit TooManyRows(LineNumber at) : line(at) {}
    LineNumber line;
};

/// Throws TooManyRows as soon as there are `most` rows, or words in one row.
Rows split_rows(std::string_view text, std::size_t most = SIZE_MAX);

/// The width that most of the cells in rows of numbers are found at, or 0 if there are none.
int usual_width(const Rows& rows);

}  // namespace knights_tour
