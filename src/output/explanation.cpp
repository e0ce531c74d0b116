#include "knights_tour/output/explanation.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>

#include "knights_tour/replay.hpp"

namespace knights_tour {
namespace {

constexpr std::size_t page_width = 80;
constexpr std::size_t reason_width = 15;

std::string reason_for(Move move, const Knight& knight, std::optional<TieRule> ties) {
    const Moves lowest = knight.least_accessible_moves();
    if (!lowest.contains(move)) return "LEAVES THE RULE";
    if (!lowest.has_several()) return "lowest";
    if (!ties) return "tie";
    if (ties->kind() == Ties::random) return "tie: random";

    const Moves favourites = ties->favourites(knight.board(), knight.square(), lowest);
    if (move != favourites.first()) return "tie: search";
    if (favourites.has_several()) return "tie: move order";
    return ties->kind() == Ties::lookahead ? "tie: lookahead" : "tie: farthest";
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
    std::string line = (knight.free_moves().empty() ? "Dead end at " : "Stops at ") +
                       notation.brief(knight.square()) + ". Squares left:";
    for_each_square(knight.board().size(), [&](Square square) {
        if (!out || !knight.board().is_free(square)) return;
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

void print_reasons(std::ostream& out, const Board& board, const Tour& tour, int first_number,
                   const std::optional<TieRule>& ties, const Notation& notation) {
    const Size size = board.size();
    const std::size_t number_width = std::max<std::size_t>(4, std::to_string(size.area()).size());
    const std::size_t square_width =
        std::max({std::size_t{4}, notation.brief({0, size.cols - 1}).size(),
                  notation.brief({size.rows - 1, size.cols - 1}).size()});

    out << padded("move", number_width) << padded("from", square_width)
        << padded("to", square_width) << padded("why", reason_width)
        << "free squares in reach=accessibility\n";

    const Knight end = replay(board, tour, [&](const Knight& knight, Move move) {
        out << padded(std::to_string(first_number + knight.tour().length()), number_width)
            << padded(notation.brief(knight.square()), square_width)
            << padded(notation.brief(knight.square() + move), square_width)
            << padded(reason_for(move, knight, ties), reason_width) << choices_of(knight, notation)
            << '\n';
        return out.good();
    });
    if (out && !tour.is_full()) print_squares_left(out, end, notation);
    out << '\n';
}

std::optional<TieRule> rule_behind(const Tour& tour, const Board& board) {
    for (const Ties kind : {Ties::farthest, Ties::first, Ties::lookahead}) {
        TieRule rule(kind);
        const auto is_its_choice = [&rule](const Knight& knight, Move move) {
            const Moves lowest = knight.least_accessible_moves();
            return !lowest.contains(move) ||
                   rule.favourites(knight.board(), knight.square(), lowest).first() == move;
        };
        if (replay(board, tour, is_its_choice).tour().length() == tour.length()) return rule;
    }
    return std::nullopt;
}

}  // namespace

void print_explanation(std::ostream& out, const Board& board, const Tour& tour, const TieRule& ties,
                       const Notation& notation) {
    if (const auto [down, right] = ties.shift(); down != 0 || right != 0) {
        out << "Farthest is measured from a centre moved " << std::abs(down)
            << (down < 0 ? " up" : " down") << " and " << std::abs(right)
            << (right < 0 ? " left" : " right") << ".\n";
    }
    print_reasons(out, board, tour, 1, ties, notation);
}

void print_explanation(std::ostream& out, const Tour& tour, int first_number,
                       const Notation& notation) {
    const Board board(tour.size());
    print_reasons(out, board, tour, first_number, rule_behind(tour, board), notation);
}

}  // namespace knights_tour
