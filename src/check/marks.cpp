#include "marks.hpp"

#include <algorithm>
#include <map>

#include "knights_tour/core/replay.hpp"
#include "walk.hpp"

namespace knights_tour {
namespace {

/// Whether the cell is a move from the square with `number`.
bool is_beside(const Run& run, std::size_t cell, int number) {
    const std::optional<Square> square = square_with(number, run);
    return square && move_between(square_at(run, cell), *square);
}

/// For a mark that is a move from both ends of the walk.
bool keeps_rule_as_start(Run run, std::size_t cell, int number) {
    std::replace(run.numbers.begin(), run.numbers.end(), 0, not_visited);
    run.numbers[cell] = number;
    const std::optional<LegalWalk> walk = walk_in(run);
    return walk && keeps_rule(Board(run.size), walk->tour);
}

/// Numbers the cell as the start or the end, if it is a move from there. A mark that may just as
/// well be the one square missed is left for a count to decide.
bool place_knight_mark(Candidate& candidate, std::size_t cell, bool may_be_empty) {
    Run& run = candidate.entry.run;
    const int start = square_with(1, run) ? 0 : 1;
    const int highest = *std::max_element(run.numbers.begin(), run.numbers.end());
    const bool is_end = highest > 0 && is_beside(run, cell, highest);
    if (!candidate.starts_on_zero && is_beside(run, cell, start + 1) &&
        (!is_end || keeps_rule_as_start(run, cell, start))) {
        std::replace(run.numbers.begin(), run.numbers.end(), 0, not_visited);
        run.numbers[cell] = start;
        candidate.starts_on_zero = start == 0 && !may_be_empty;
        return true;
    }
    if (is_end && may_be_empty) candidate.lone_mark = cell;
    if (is_end && !may_be_empty) run.numbers[cell] = highest + 1;
    return is_end && !may_be_empty;
}

/// The cells that hold no move number.
struct Marks {
    std::vector<std::size_t> cells;
    std::map<std::string_view, int> uses;
    std::ptrdiff_t zeros = 0;
    std::string_view empty;  ///< The one that repeats, and so stands for squares not visited.
};

Marks read_numbers(const Words& cells, Run& run) {
    Marks marks;
    for (const std::string_view word : cells) {
        const int number = number_in(word).value_or(not_visited);
        run.numbers.push_back(std::max(number, not_visited));
        if (number >= 0 && number <= run.size.area() + 1) continue;
        ++marks.uses[word];
        marks.cells.push_back(run.numbers.size() - 1);
    }
    marks.zeros = std::count(run.numbers.begin(), run.numbers.end(), 0);
    const auto commonest = std::max_element(marks.uses.begin(), marks.uses.end(),
                                            [](auto a, auto b) { return a.second < b.second; });
    if (commonest != marks.uses.end() && commonest->second > 1 &&
        !(number_in(commonest->first) > 0 && marks.zeros > 1))
        marks.empty = commonest->first;
    for (const std::size_t cell : marks.cells) {
        if (cells[cell] == marks.empty) run.numbers[cell] = not_visited;
    }
    return marks;
}

}  // namespace

std::string_view read_cells(const Words& cells, Candidate& candidate, std::string_view& knight) {
    Run& run = candidate.entry.run;
    auto [marked, uses, zeros, empty] = read_numbers(cells, run);

    // A grid has a start and an end, and one square may be missed.
    constexpr std::size_t most_lone_marks = 3;
    std::size_t tried = 0;
    std::string_view misprint;
    for (const std::size_t cell : marked) {
        const std::string_view word = cells[cell];
        if (word == empty || run.numbers[cell] > 0) continue;
        const bool is_mark = word == "-1" || std::none_of(word.begin(), word.end(), is_digit);
        const bool is_only_mark = empty.empty() && zeros == 0;
        const bool may_be_empty = is_only_mark && is_usual_mark(word) && word != knight;
        if (is_mark && uses[word] == 1 && ++tried <= most_lone_marks &&
            place_knight_mark(candidate, cell, may_be_empty)) {
            knight = may_be_empty ? knight : word;
        } else if (is_mark && is_only_mark) {
            empty = word;
        } else if (!is_usual_mark(word) && misprint.empty()) {
            misprint = word;
        }
    }
    const bool has_marked_squares = square_with(not_visited, run).has_value();
    candidate.starts_on_zero =
        candidate.starts_on_zero || (zeros == 1 && has_marked_squares && square_with(0, run));
    return misprint;
}

}  // namespace knights_tour
