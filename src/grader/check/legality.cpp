#include "knights_tour/grader/check/legality.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace knights_tour {
namespace {

using std::to_string;

/// The squares in the order of their numbers, which must be consecutive and each used once.
std::variant<std::vector<Square>, Fault> squares_in_order(const Run& run, int first_number,
                                                          const SquareName& name) {
    constexpr Square nowhere{-1, -1};
    std::vector<Square> squares(static_cast<std::size_t>(count_from(first_number, run)), nowhere);
    if (squares.empty()) return Fault{"no square has a move number"};

    std::optional<std::pair<int, Square>> twice;
    std::size_t index = 0;
    for (const int number : run.numbers) {
        const Square square = square_at(run, index++);
        if (number < first_number) continue;
        const auto place = static_cast<std::size_t>(number - first_number);
        if (place >= squares.size()) continue;
        if (squares[place] == nowhere) {
            squares[place] = square;
        } else if (!twice || number < twice->first) {
            twice = {number, square};
        }
    }

    const auto gap = std::find(squares.begin(), squares.end(), nowhere);
    if (gap == squares.end()) return squares;
    const int missing = first_number + static_cast<int>(gap - squares.begin());
    const int highest = *std::max_element(run.numbers.begin(), run.numbers.end());
    if (twice) {
        const Square first = squares[static_cast<std::size_t>(twice->first - first_number)];
        return Fault{to_string(twice->first) + " appears twice, at " + name(first) + " and at " +
                     name(twice->second) +
                     (missing < highest ? "; " + to_string(missing) + " is missing" : "")};
    }
    const bool is_first = gap == squares.begin();
    return Fault{to_string(missing) + " is missing" +
                 (is_first ? "" : " after " + to_string(missing - 1) + " at " + name(gap[-1])) +
                 ", though the numbers go up to " + to_string(highest) + " at " +
                 name(square_with(highest, run).value_or(nowhere))};
}

}  // namespace

std::variant<LegalWalk, Fault> follow_numbers(const Run& run, const SquareName& name) {
    if (run.misprint) return Fault{*run.misprint};
    const int first_number = first_number_of(run);
    const auto ordered = squares_in_order(run, first_number, name);
    if (const auto* fault = std::get_if<Fault>(&ordered)) return *fault;

    const auto& squares = std::get<std::vector<Square>>(ordered);
    Tour tour(run.size, squares.front());
    for (auto next = squares.begin() + 1; next != squares.end(); ++next) {
        const std::optional<Move> move = move_between(tour.end(), *next);
        if (!move) {
            const int number = first_number + tour.length();
            return Fault{to_string(number - 1) + " to " + to_string(number) +
                         " is no knight's move, from " + name(tour.end()) + " to " + name(*next)};
        }
        tour.append(*move);
    }
    return LegalWalk{std::move(tour), first_number};
}

Square square_at(const Run& run, std::size_t index) {
    const auto cols = static_cast<std::size_t>(run.size.cols);
    return {static_cast<int>(index / cols), static_cast<int>(index % cols)};
}

std::size_t cell_at(const Run& run, Square square) {
    return static_cast<std::size_t>(std::ptrdiff_t{square.row} * run.size.cols + square.col);
}

std::optional<Square> square_with(int number, const Run& run) {
    const auto found = std::find(run.numbers.begin(), run.numbers.end(), number);
    if (found == run.numbers.end()) return std::nullopt;
    return square_at(run, static_cast<std::size_t>(found - run.numbers.begin()));
}

int count_from(int first_number, const Run& run) {
    const auto is_visit = [first_number](int number) { return number >= first_number; };
    return static_cast<int>(std::count_if(run.numbers.begin(), run.numbers.end(), is_visit));
}

bool has_lone_zero(const Run& run) {
    return std::count(run.numbers.begin(), run.numbers.end(), 0) == 1;
}

int first_number_of(const Run& run) {
    if (!has_lone_zero(run)) return 1;
    const int from_one = count_from(1, run);
    if (run.claim && run.claim->fits(from_one) != run.claim->fits(from_one + 1)) {
        return run.claim->fits(from_one) ? 1 : 0;
    }
    const std::optional<Square> one = square_with(1, run);
    const bool is_beside_one = one && move_between(*square_with(0, run), *one);
    return is_beside_one || square_with(not_visited, run) ? 0 : 1;
}

int squares_visited(const Run& run) { return count_from(first_number_of(run), run); }

std::optional<LegalWalk> walk_in(const Run& run) {
    auto reading = follow_numbers(run, [](Square) { return ""; });
    auto* walk = std::get_if<LegalWalk>(&reading);
    return walk != nullptr ? std::optional(std::move(*walk)) : std::nullopt;
}

std::optional<Fault> false_count(const Run& run, const Tour& tour) {
    if (!run.claim || run.claim->fits(tour.length())) return std::nullopt;
    const char* form = run.form == Form::list ? "list" : "grid";
    const char* unit = run.claim->unit == Unit::moves ? "move" : "square";
    return Fault{"the text claims " + counted(run.claim->count, unit) + ", but the " + form +
                 " shows " + counted(tour.length(), "square")};
}

}  // namespace knights_tour
