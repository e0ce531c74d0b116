#pragma once

#include <string>
#include <vector>

#include "knights_tour/square.hpp"

namespace knights_tour {

enum class Style { zero, one, chess };

/// Chess names its columns from a to z.
constexpr int most_chess_columns = 26;

/// How the squares of one board are typed, labelled and named.
class Notation {
public:
    /// Throws std::invalid_argument if chess has too few letters for the board.
    Notation(Style style, Size size);

    [[nodiscard]] std::string row_label(int row) const;
    [[nodiscard]] std::string col_label(int col) const;

    /// "row 4, column 1" or "b4".
    [[nodiscard]] std::string name(Square square) const;

    /// "4,1", with the given separator, or "b4".
    [[nodiscard]] std::string brief(Square square, char separator = ',') const;

    /// Reads "b4", or a pair in one word or two: 4 1, "4,1", "(4, 1)", "[4][1]". Throws
    /// std::invalid_argument, saying what was expected.
    [[nodiscard]] Square read_square(const std::vector<std::string>& words) const;

private:
    [[nodiscard]] int origin() const { return style_ == Style::zero ? 0 : 1; }
    [[nodiscard]] std::string expected_squares() const;

    Style style_;
    Size size_;
};

/// Whether the words are a row and a column, on some board.
bool looks_like_pair(const std::vector<std::string>& words);

/// Whether the word is a letter and then digits, like "e4".
bool looks_like_chess(const std::string& word);

}  // namespace knights_tour
