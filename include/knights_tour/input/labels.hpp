// Telling labels from data. Three consecutive numbers are never in line in a table or a tour: a
// table is symmetric, and a knight's next square is never in the same row or column.
#pragma once

#include <optional>

#include "knights_tour/input/rows.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {

enum class Side { left, right };

/// The first or last word of each row; nothing if a row has only one.
Words edge_words(const Rows& grid, Side side);

/// Removes the labels on the left and right of a grid's rows. Fewer than three rows are taken to
/// have labels only if the `header` above them leaves room for one.
void remove_row_labels(Rows& grid, const std::optional<Row>& header);

/// The column labels just above `rows[index]`, if there are any.
std::optional<Row> header_above(const Rows& rows, std::size_t index);

/// Removes the words that `edge_words` gives.
void remove_edge(Rows& grid, Side side);

/// Removes those words only if they count by one.
void remove_numbering(Rows& grid, Side side);

}  // namespace knights_tour
