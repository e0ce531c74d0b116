#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "knights_tour/board.hpp"
#include "knights_tour/grader/check/legality.hpp"
#include "knights_tour/grader/check/mistakes.hpp"

namespace knights_tour {
namespace {

/// Fewer squares than a knight has moves are too few to tell one fault from another.
constexpr int fewest_telling_squares = 8;

/// A run by number and by square.
class Numbering {
public:
    explicit Numbering(const Run& run)
        : numbers_(run.size), squares_(run.numbers.size() + 3), first_(first_number_of(run)) {
        for (std::size_t cell = 0; cell < run.numbers.size(); ++cell) {
            const int number = numbers_[square_at(run, cell)] = run.numbers[cell];
            highest_ = std::max(highest_, number);
            const auto index = static_cast<std::size_t>(number);
            if (number >= first_ && index < squares_.size()) squares_[index] = square_at(run, cell);
        }
    }

    [[nodiscard]] int first() const { return first_; }
    [[nodiscard]] int highest() const { return highest_; }
    [[nodiscard]] int on(Square square) const { return numbers_[square]; }
    [[nodiscard]] std::optional<Square> with(int number) const {
        const auto index = static_cast<std::size_t>(number);
        return index < squares_.size() ? squares_[index] : std::nullopt;
    }

private:
    NumberGrid numbers_;
    std::vector<std::optional<Square>> squares_;
    int first_;
    int highest_ = 0;
};

struct Step {
    Square from;
    Square to;
};

/// From each number to the next; none if a number is missing or the run is too short to tell.
std::vector<Step> steps_of(const Run& run) {
    const Numbering numbering(run);
    const int squares = squares_visited(run);
    std::vector<Step> steps;
    for (int number = numbering.first() + 1; number < numbering.first() + squares; ++number) {
        const std::optional<Square> from = numbering.with(number - 1);
        const std::optional<Square> to = numbering.with(number);
        if (!from || !to || squares < fewest_telling_squares) return {};
        steps.push_back({*from, *to});
    }
    return steps;
}

/// Where the knight went for `number`. If that number is missing, a later one was written over it:
/// on a square that leads on to the next number, or else on a dead end.
std::optional<Square> next_square(Square from, int number, const Numbering& numbering,
                                  const Board& board) {
    if (const std::optional<Square> square = numbering.with(number)) {
        return move_between(from, *square) && board.is_free(*square) ? square : std::nullopt;
    }
    const std::optional<Square> after = numbering.with(number + 1);
    const Moves overwritten = Moves::where([&](Move move) {
        return board.is_free(from + move) && numbering.on(from + move) > number;
    });
    if (overwritten.empty()) return std::nullopt;
    const auto doubt = [&](Move move) {
        const bool leads_on = after ? move_between(from + move, *after).has_value()
                                    : board.free_moves(from + move).empty();
        return std::pair(!leads_on, -numbering.on(from + move));
    };
    return from + overwritten.with_lowest(doubt).first();
}

}  // namespace

std::string step_in_words(Square offset) {
    const auto part = [](int steps, const char* back, const char* on) {
        return std::to_string(std::abs(steps)) + (steps < 0 ? back : on);
    };
    return part(offset.row, " up", " down") + " and " + part(offset.col, " left", " right") + " (" +
           std::to_string(offset.row) + ", " + std::to_string(offset.col) + ')';
}

Fit fits_start_not_marked(const Run& run) {
    const auto ones = std::count(run.numbers.begin(), run.numbers.end(), 1);
    Run rest{run.line, run.size};
    for (const int number : run.numbers)
        rest.numbers.push_back(number > 1 ? number - 1 : not_visited);
    const std::optional<LegalWalk> walk = ones == 0 || ones == 2 ? walk_in(rest) : std::nullopt;
    return walk && walk->tour.length() >= fewest_telling_squares ? Fit("") : std::nullopt;
}

Fit fits_edge_wraps(const Run& run) {
    const Size size = run.size;
    bool has_wrapped = false;
    for (const Step step : steps_of(run)) {
        if (move_between(step.from, step.to)) continue;
        const Moves wrapping = Moves::where([&](Move move) {
            const Square off = step.from + move;
            // Row -1 is shown at the bottom, so a later move may seem to leave by that edge.
            const bool may_wrap = has_wrapped || off.row < 0 || off.col < 0;
            return may_wrap && (off.row - step.to.row) % size.rows == 0 &&
                   (off.col - step.to.col) % size.cols == 0;
        });
        if (wrapping.empty()) return std::nullopt;
        has_wrapped = true;
    }
    return has_wrapped ? Fit("") : std::nullopt;
}

Fit fits_no_dead_end_test(const Run& run) {
    const Numbering numbering(run);
    if (squares_visited(run) == run.size.area()) return std::nullopt;  // it met no dead end
    int number = numbering.with(1) ? numbering.first() : 2;
    std::optional<Square> square = numbering.with(number);
    if (!square) return std::nullopt;
    Board board(run.size);
    board.mark_visited(*square);
    int visited = 1;
    if (const auto start = number == 2 ? next_square(*square, 1, numbering, board) : std::nullopt) {
        board.mark_visited(*start);  // written over too
        ++visited;
    }
    for (; const auto next = next_square(*square, number + 1, numbering, board);
         ++number, ++visited) {
        square = next;
        board.mark_visited(*square);
    }
    const bool counts_on = numbering.highest() > number && visited < run.size.area() &&
                           board.free_moves(*square).empty();
    return counts_on && visited >= fewest_telling_squares ? Fit("move " + std::to_string(number))
                                                          : std::nullopt;
}

Fit fits_wrong_move(const Run& run) {
    Moves made;
    std::optional<Square> wrong;
    for (const auto& [from, to] : steps_of(run)) {
        const Square offset{to.row - from.row, to.col - from.col};
        if (const std::optional<Move> move = move_between(from, to)) {
            made.add(*move);
        } else if (wrong.value_or(offset) == offset) {
            wrong = offset;
        } else {
            return std::nullopt;
        }
    }
    // The mistyped move stands in place of a right one, most likely the one that it is most like.
    const Moves never_made = Moves::where([&made](Move move) { return !made.contains(move); });
    if (!wrong || never_made.empty()) return std::nullopt;
    const Square typed = *wrong;
    const auto unlikeness = [typed](Move move) {
        const Square right = Square{} + move;
        return std::pair(right.row != typed.row && right.col != typed.col,
                         std::abs(right.row - typed.row) + std::abs(right.col - typed.col));
    };
    return step_in_words(typed) + " in place of " +
           step_in_words(Square{} + never_made.with_lowest(unlikeness).first());
}

}  // namespace knights_tour
