#include "knights_tour/output/grid.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <iomanip>
#include <string>

#include "knights_tour/input/table.hpp"
#include "knights_tour/output/bands.hpp"

namespace knights_tour {
namespace {

// Formatting a number by stream would take longer than finding its move, so the digits come from
// tables, three at a time. With a blank in front, they are copied as one word.
using Triple = std::array<char, 4>;

constexpr std::array<Triple, 1000> triples_padded_with(char padding) {
    std::array<Triple, 1000> triples{};
    for (std::size_t n = 0; n < triples.size(); ++n) {
        triples[n] = {' ', n >= 100 ? static_cast<char>('0' + n / 100) : padding,
                      n >= 10 ? static_cast<char>('0' + n / 10 % 10) : padding,
                      static_cast<char>('0' + n % 10)};
    }
    return triples;
}

constexpr std::array<Triple, 1000> leading_digits = triples_padded_with(' ');
constexpr std::array<Triple, 1000> later_digits = triples_padded_with('0');

/// Writes `number` so that it stops just before `end`, and up to three blanks in front of it.
void put_number(unsigned number, char* end) {
    for (; number >= 1000; number /= 1000, end -= 3)
        std::memcpy(end - sizeof(Triple), later_digits[number % 1000].data(), sizeof(Triple));
    std::memcpy(end - sizeof(Triple), leading_digits[number].data(), sizeof(Triple));
}

/// Works from the right, since a blank may land just before its cell; hence the spare byte too.
std::string_view put_row(const int* numbers, int count, int cell_width, std::string& cells) {
    cells.assign(1 + static_cast<std::size_t>(count) * static_cast<std::size_t>(cell_width), ' ');
    for (char* end = cells.data() + cells.size(); count > 0; end -= cell_width)
        put_number(static_cast<unsigned>(numbers[--count]), end);
    return std::string_view(cells).substr(1);
}

int width_of(const std::string& text) { return static_cast<int>(text.size()); }

template <typename Rows>
void print_rows(std::ostream& out, Size size, const Notation& notation, Rows numbers_in) {
    const int cell_width = width_of(std::to_string(size.area())) + 2;
    const int label_width =
        std::max(width_of(notation.row_label(0)), width_of(notation.row_label(size.rows - 1)));

    out << std::setw(label_width) << "";
    for (int col = 0; col < size.cols; ++col) {
        out << std::setw(cell_width) << notation.col_label(col);
    }
    out << "\n\n";

    std::string cells;
    for (int row = 0; row < size.rows && out; ++row) {
        out << std::setw(label_width) << notation.row_label(row)
            << put_row(numbers_in(row), size.cols, cell_width, cells) << '\n';
    }
    out << '\n';
}

}  // namespace

void print_grid(std::ostream& out, const NumberGrid& grid, const Notation& notation) {
    print_rows(out, grid.size(), notation, [&grid](int row) { return &grid[{row, 0}]; });
}

void print_grid(std::ostream& out, const Tour& tour, const Notation& notation) {
    Bands bands(tour);
    print_rows(out, tour.size(), notation, [&bands](int row) { return bands.numbers_in(row); });
}

void print_table(std::ostream& out, const Board& board) {
    const Size size = board.size();
    const std::string title = required_title(size);
    if (!title.empty()) out << "# " << title << '\n';

    std::string line;
    for (int row = 0; row < size.rows && out; ++row) {
        line.clear();
        for (int col = 0; col < size.cols; ++col) {
            line += static_cast<char>('0' + static_cast<int>(board.accessibility({row, col})));
            line += col + 1 < size.cols ? ' ' : '\n';
        }
        out << line;
    }
}

}  // namespace knights_tour
