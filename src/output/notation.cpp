#include "knights_tour/output/notation.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "knights_tour/input/error.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

std::string joined(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) text += (text.empty() ? "" : " ") + word;
    return text;
}

/// Two numbers in one of the usual shapes, with any blanks.
std::optional<Square> pair_in(std::string_view text) {
    constexpr std::string_view shapes = " NN N,N (NN) (N,N) [NN] [N,N] [N][N] {N,N} ";
    std::string shape;
    std::vector<std::optional<int>> numbers;
    while (!text.empty()) {
        const std::string_view digits = text.substr(0, text.find_first_not_of("-0123456789"));
        if (!digits.empty()) numbers.push_back(whole_number<int>(digits));
        if (text[0] != ' ') shape += digits.empty() ? text[0] : 'N';
        text.remove_prefix(std::max<std::size_t>(digits.size(), 1));
    }
    const bool is_pair = numbers.size() == 2 && numbers[0] && numbers[1] &&
                         shapes.find(' ' + shape + ' ') != std::string_view::npos;
    return is_pair ? std::optional(Square{*numbers[0], *numbers[1]}) : std::nullopt;
}

std::optional<Square> parse(Style style, Size size, const std::vector<std::string>& words) {
    if (style == Style::chess) {
        if (words.size() != 1 || !looks_like_chess(words[0])) return std::nullopt;
        const auto rank = whole_number<int>(words[0].substr(1));
        if (!rank) return std::nullopt;
        return Square{size.rows - *rank, to_lower(words[0][0]) - 'a'};
    }
    const std::optional<Square> pair = pair_in(joined(words));
    if (!pair || pair->row < 0 || pair->col < 0) return std::nullopt;
    return style == Style::one ? Square{pair->row - 1, pair->col - 1} : pair;
}

}  // namespace

Notation::Notation(Style style, Size size) : style_(style), size_(size) {
    if (style == Style::chess && size.cols > most_chess_columns) {
        throw std::invalid_argument(
            "chess notation has letters for 26 columns, and this board has " +
            std::to_string(size.cols));
    }
}

std::string Notation::row_label(int row) const {
    return std::to_string(style_ == Style::chess ? size_.rows - row : row + origin());
}

std::string Notation::col_label(int col) const {
    if (style_ == Style::chess) return {static_cast<char>('a' + col)};
    return std::to_string(col + origin());
}

std::string Notation::name(Square square) const {
    if (style_ == Style::chess) return brief(square);
    return "row " + row_label(square.row) + ", column " + col_label(square.col);
}

std::string Notation::brief(Square square, char separator) const {
    if (style_ == Style::chess) return col_label(square.col) + row_label(square.row);
    return row_label(square.row) + separator + col_label(square.col);
}

Square Notation::read_square(const std::vector<std::string>& words) const {
    const std::optional<Square> square = parse(style_, size_, words);
    if (square && size_.contains(*square)) return *square;

    const std::optional<Square> from_one = parse(Style::one, size_, words);
    const bool counts_from_one = style_ == Style::zero && from_one && size_.contains(*from_one);
    throw std::invalid_argument(excerpt(joined(words)) + " is not a square of the " +
                                to_string(size_) + " board: " + expected_squares() +
                                (counts_from_one ? ". To count from 1, add --notation one" : ""));
}

std::string Notation::expected_squares() const {
    if (style_ == Style::chess) {
        return "in chess notation, squares run from a1 to " + brief({0, size_.cols - 1});
    }
    const std::string rows = "run from " + row_label(0) + " to " + row_label(size_.rows - 1);
    if (size_.rows == size_.cols) return "rows and columns " + rows;
    return "rows " + rows + ", and columns from " + col_label(0) + " to " +
           col_label(size_.cols - 1);
}

bool looks_like_pair(const std::vector<std::string>& words) {
    return pair_in(joined(words)).has_value();
}

bool looks_like_chess(const std::string& word) {
    return word.size() >= 2 && is_letter(word[0]) &&
           std::all_of(word.begin() + 1, word.end(), is_digit);
}

}  // namespace knights_tour
