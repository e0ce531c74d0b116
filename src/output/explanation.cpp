#include "knights_tour/output/explanation.hpp"

#include <algorithm>
#include <string>

namespace knights_tour {
namespace {

constexpr std::size_t page_width = 80;
constexpr std::size_t reason_width = 15;

bool is_shifted(const TieRule& ties) { return ties.shift().rows != 0 || ties.shift().cols != 0; }

std::string reason_for(Move move, const Knight& knight, TieRule ties) {
    const Moves lowest = knight.least_accessible_moves();
    if (!lowest.contains(move)) return "LEAVES THE RULE";
    if (!lowest.has_several()) return "lowest";
    if (ties.kind() == Ties::random) return "tie: random";

    const Moves favourites = ties.favourites(knight.board(), knight.square(), lowest);
    if (move != favourites.first()) return "tie: search";
    if (favourites.has_several()) return "tie: move order";
    return ties.kind() == Ties::lookahead ? "tie: lookahead" : "tie: farthest";
}

std::string choices_of(const Knight& knight, const Notation& notation) {
    std::string text;
    for (const Move move : all_moves) {
        if (!knight.board().is_free(knight.square() + move)) continue;
        text += (text.empty() ? "" : " ") + notation.brief(knight.square() + move) + '=' +
                to_string(knight.accessibility_after(move));
    }
    return text;
}

std::string padded(std::string text, std::size_t width) {
    text.resize(std::max(text.size() + 1, width + 1), ' ');
    return text;
}

void print_squares_left(std::ostream& out, const Knight& knight, const Notation& notation) {
    std::string line = "Dead end at " + notation.brief(knight.square()) + ". Squares left:";
    for_each_square(knight.board().size(), [&](Square square) {
        if (!knight.board().is_free(square)) return;
        const std::string entry = ' ' + notation.brief(square) + ';';
        if (line.size() + entry.size() >= page_width) {
            out << line << '\n';
            line = " ";
        }
        line += entry;
    });
    line.pop_back();
    out << line << '\n';
}

}  // namespace

void print_explanation(std::ostream& out, const Board& board, const Tour& tour, const TieRule& ties,
                       const Notation& notation) {
    const Size size = board.size();
    const std::size_t number_width = std::max<std::size_t>(4, std::to_string(size.area()).size());
    const std::size_t square_width =
        std::max({std::size_t{4}, notation.brief({0, size.cols - 1}).size(),
                  notation.brief({size.rows - 1, size.cols - 1}).size()});

    if (is_shifted(ties)) {
        out << "Farthest is measured from a centre moved " << ties.shift().rows << " down and "
            << ties.shift().cols << " right.\n";
    }
    out << padded("move", number_width) << padded("from", square_width)
        << padded("to", square_width) << padded("why", reason_width)
        << "free squares in reach=accessibility\n";

    Knight knight(board, tour.start());
    for (const Move move : tour.moves()) {
        out << padded(std::to_string(knight.tour().length() + 1), number_width)
            << padded(notation.brief(knight.square()), square_width)
            << padded(notation.brief(knight.square() + move), square_width)
            << padded(reason_for(move, knight, ties), reason_width) << choices_of(knight, notation)
            << '\n';
        knight.make(move);
    }
    if (!tour.is_full()) print_squares_left(out, knight, notation);
    out << '\n';
}

}  // namespace knights_tour
