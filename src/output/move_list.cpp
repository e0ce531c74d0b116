#include "knights_tour/output/move_list.hpp"

#include <array>
#include <cstdint>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

namespace knights_tour {
namespace {

/// Large enough for few writes, and still within the processor's cache.
constexpr std::size_t chunk_size = 1 << 16;

/// Half a line of a list of moves. Copying a fixed number of bytes is quicker than copying few.
class Half {
public:
    explicit Half(const std::string& text)
        : length_(static_cast<std::uint32_t>(text.copy(text_.data(), text_.size()))) {}

    /// Gives the new end. It may write up to its own size.
    char* put(char* end) const {
        std::memcpy(end, this, sizeof(Half));
        return end + length_;
    }

private:
    std::array<char, 12> text_{};  // for any int and a separator
    std::uint32_t length_;
};

}  // namespace

void print_moves(std::ostream& out, const Tour& tour, const Notation& notation) {
    const Size size = tour.size();
    // A line is two halves, each of which depends on the row alone or on the column alone.
    const bool starts_with_row =
        notation.brief({}, ' ') == notation.row_label(0) + ' ' + notation.col_label(0);
    std::vector<Half> by_row;
    std::vector<Half> by_col;
    by_row.reserve(static_cast<std::size_t>(size.rows));
    by_col.reserve(static_cast<std::size_t>(size.cols));
    for (int row = 0; row < size.rows; ++row)
        by_row.emplace_back(notation.row_label(row) + (starts_with_row ? ' ' : '\n'));
    for (int col = 0; col < size.cols; ++col)
        by_col.emplace_back(notation.col_label(col) + (starts_with_row ? "\n" : ""));

    std::vector<char> chunk(chunk_size + 2 * sizeof(Half));
    char* const begin = chunk.data();
    char* end = begin;
    tour.for_each_visit([&, rows = by_row.data(), cols = by_col.data()](Square square) {
        const Half& row = rows[square.row];
        const Half& col = cols[square.col];
        end = starts_with_row ? col.put(row.put(end)) : row.put(col.put(end));
        if (end >= begin + chunk_size) out.write(begin, std::exchange(end, begin) - begin);
    });
    out.write(begin, end - begin);
}

}  // namespace knights_tour
