// The start of a list is often worded as none of its other squares is, so a reading leaves it out.

#include <algorithm>

#include "knights_tour/grader/find/lists/squares.hpp"

namespace knights_tour {
namespace {

/// A start may stand behind its eight options, each of which makes two or three pairs of numbers.
constexpr std::ptrdiff_t most_looked_back = 32;
constexpr int most_lines_above = 4;

bool is_among(const Squares& list, const NamedSquare* named) {
    return std::any_of(list.begin(), list.end(),
                       [named](auto other) { return other->square == named->square; });
}

/// The few squares in front of `named` among `all`, nearest first.
Squares squares_in_front_of(const NamedSquare* named, const std::vector<NamedSquare>& all) {
    Squares squares;
    for (std::ptrdiff_t back = 1; back <= std::min(named - all.data(), most_looked_back); ++back) {
        if (is_before(named - back, named)) squares.push_back(named - back);
    }
    return squares;
}

/// The place where `square` is named once more before `next`, if it is: the second (1, 2) in
/// "from (0, 0) to (1, 2)" and "from (1, 2) to (0, 4)".
const NamedSquare* repeat_of(const NamedSquare* square, const NamedSquare* next,
                             const std::vector<NamedSquare>& all) {
    for (const NamedSquare* named : squares_in_front_of(next, all)) {
        const bool is_same = named->square == square->square && named->joint == square->joint;
        if (is_same && is_before(square, named)) return named;
    }
    return nullptr;
}

/// Where each line reads "from (0, 0) to (1, 2)", the first "from" is surely the start, even if the
/// knight comes back to it or leaves it by a wrong step.
const NamedSquare* origin_of_first_move(const Squares& list, const std::vector<NamedSquare>& all) {
    // One square that is named again could be chance, so it takes two.
    if (list.size() < 3 || repeat_of(list[1], list[2], all) == nullptr) return nullptr;
    const NamedSquare* from = repeat_of(list[0], list[1], all);
    if (from == nullptr) return nullptr;
    for (const NamedSquare* start : squares_in_front_of(list[0], all)) {
        const int lines = list[0]->line - start->line;
        const bool stands_like_from = start->joint == from->joint && start->lead == from->lead &&
                                      lines == list[1]->line - from->line;
        // On a line of its own it could be the end of the run before, so it must be a move away.
        if (stands_like_from && (lines == 0 || is_step(start, list[0]))) return start;
    }
    return nullptr;
}

/// The start in "Start (0, 0), path (1, 2) (0, 4)".
const NamedSquare* start_on_first_line(const Squares& list, const std::vector<NamedSquare>& all,
                                       std::string_view text) {
    for (const NamedSquare* start : starts_of(list, 0, all, text)) {
        if (start->line == list[0]->line && start->joint == list[0]->joint) return start;
    }
    return nullptr;
}

}  // namespace

Squares starts_of(const Squares& list, std::size_t from, const std::vector<NamedSquare>& all,
                  std::string_view text) {
    Squares starts;
    const NamedSquare* first = list.front();
    for (const NamedSquare* start : squares_in_front_of(first, all)) {
        if (start->extent.begin < from) break;
        if (!is_step(start, first)) continue;
        // A start on a line above must have words and no number in front of it: "Start: 0 0".
        const int lines = Extent{start->extent.end, first->extent.begin}.lines_in(text);
        const bool opens_line = start == all.data() || start[-1].line < start->line;
        const bool is_above =
            lines > 0 && lines <= most_lines_above && opens_line && has_lead(start);
        if ((is_above || start->line == first->line) && !is_among(list, start))
            starts.push_back(start);
    }
    return starts;
}

List with_start_in_front(List list, const std::vector<NamedSquare>& all, std::string_view text) {
    Squares& squares = list.squares;
    const NamedSquare* start = origin_of_first_move(squares, all);
    if (start == nullptr) start = start_on_first_line(squares, all, text);
    if (start == nullptr) return list;
    list.moves += is_step(start, squares[0]) && !is_among(squares, start) ? 1 : 0;
    squares.insert(squares.begin(), start);
    return list;
}

}  // namespace knights_tour
