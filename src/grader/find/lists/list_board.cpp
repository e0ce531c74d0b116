// A list as the grid that its program could have printed, so that both are judged alike.

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "knights_tour/grader/check/legality.hpp"
#include "knights_tour/grader/check/run.hpp"
#include "knights_tour/grader/find/lists/squares.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// A few squares far out must not cost a huge board, and nor must many lists together.
constexpr std::uint64_t most_squares_for_each_named = 1000;
constexpr std::uint64_t most_squares_for_a_text = 1 << 26;

/// "Lab 3, part 2" has words between its numbers that the list has not, and stands apart from it.
bool may_be_title(const NamedSquare& start, const NamedSquare& first, std::string_view text) {
    const std::string_view name = start.extent.in(text);
    const bool has_words = std::any_of(name.begin(), name.end(), is_letter);
    return has_words && start.joint != first.joint && start.line + 1 < first.line;
}

}  // namespace

Box board_of(const Squares& squares, Naming naming, std::optional<Size> given) {
    Box used;
    for (std::size_t at = 1; at < squares.size(); ++at) {
        if (!is_step(squares[at - 1], squares[at])) continue;
        used.add(squares[at - 1]->square);
        used.add(squares[at]->square);
    }
    if (squares.size() == 1) used.add(squares[0]->square);
    const int origin =
        naming == Naming::chess || std::min(used.first.row, used.first.col) > 0 ? 1 : 0;
    const Size least{std::max(used.last.row + 1 - origin, 1),
                     std::max(used.last.col + 1 - origin, 1)};
    const auto length = static_cast<int>(squares.size());
    const bool is_filled = length >= least.area() || (length > 1 && length + 1 == least.area());
    const bool fits_lab = least.rows <= lab_side && least.cols <= lab_side;
    const Size size = given.value_or(fits_lab && !is_filled ? lab_size : least);
    return {{origin, origin}, {size.rows - 1 + origin, size.cols - 1 + origin}};
}

Finding finding_of(List list, const Squares& starts, std::string_view text,
                   std::optional<Size> given) {
    Finding finding;
    finding.extent = list.extent();
    finding.omission = omission_in(list, text);
    Squares& squares = list.squares;
    const bool returns = squares.size() > 2 && squares.back()->square == squares[0]->square;
    if (returns && is_step(squares.end()[-2], squares[0])) squares.pop_back();  // it closes
    const bool is_chess = is_letter(text[finding.extent.begin]);
    const Box board = board_of(squares, is_chess ? Naming::chess : Naming::pairs, given);
    const Style origin = board.first.row == 0 ? Style::zero : Style::one;
    Run& run = finding.run;
    run.form = Form::list;
    run.labels = is_chess ? Style::chess : origin;
    run.line = LineNumber{squares[0]->line};
    run.size = board.size();
    const auto area = static_cast<std::size_t>(run.size.area());
    const std::uint64_t share =
        most_squares_for_a_text * finding.extent.in(text).size() / text.size();
    if (area > share || area / most_squares_for_each_named > squares.size()) {
        run.misprint = "the list covers next to nothing of its board";
        return finding;
    }

    const auto cell_of = [&](Square square) {
        const int row = is_chess ? board.last.row - square.row : square.row - board.first.row;
        return cell_at(run, {row, square.col - board.first.col});
    };
    run.numbers.assign(area, not_visited);
    int number = 0;
    for (const NamedSquare* named : squares) {
        const auto note = [&](const std::string& fault) {
            if (run.misprint) return;
            run.misprint = "square " + std::to_string(number) + " of the list, " +
                           excerpt(named->extent.in(text)) + " on line " +
                           std::to_string(named->line) + ", " + fault;
        };
        ++number;
        if (!board.contains(named->square)) {
            note("is off the " + to_string(run.size) + " board");
        } else if (const int old = std::exchange(run.numbers[cell_of(named->square)], number);
                   old > 0) {
            note("was visited before, as square " + std::to_string(old));
        }
    }
    for (const NamedSquare* named : starts) {
        if (!board.contains(named->square)) continue;
        finding.marks.push_back({cell_of(named->square), "", LineNumber{named->line},
                                 may_be_title(*named, *squares[0], text)});
    }
    return finding;
}

}  // namespace knights_tour
