// Indices. A program may print its squares in the order visited, each as one number and eight to a
// line: "1 11 5 15 32 47 64 54". That looks like a broken grid, but its knight's moves show it.

#include <algorithm>
#include <utility>

#include "knights_tour/grader/check/legality.hpp"
#include "knights_tour/grader/check/verdict.hpp"
#include "knights_tour/grader/find/grids/page.hpp"

namespace knights_tour {
namespace {

/// The walk over the squares with these indices, if they are one. `first_index` is that of the top
/// left square. An array that was not filled has zeros behind the walk.
std::optional<Run> walk_over(const std::vector<int>& indices, int first_index, Size board) {
    if (indices[0] < first_index || board.area() / 2 > static_cast<int>(indices.size()))
        return std::nullopt;
    Run run{LineNumber{}, board, std::vector(static_cast<std::size_t>(board.area()), not_visited)};
    run.form = Form::list;
    auto next = indices.begin();
    for (Square last; next != indices.end(); ++next) {
        const auto cell = static_cast<std::size_t>(*next - first_index);
        if (cell >= run.numbers.size() || run.numbers[cell] != not_visited) break;
        const Square square = square_at(run, cell);
        if (!move_between(std::exchange(last, square), square) && next != indices.begin()) break;
        run.numbers[cell] = static_cast<int>(next - indices.begin()) + 1;
    }
    // A few numbers may be moves by chance, but not a whole line of them.
    const bool is_walk = next - indices.begin() > board.cols &&
                         std::all_of(next, indices.end(), [](int index) { return index == 0; });
    return is_walk ? std::optional(std::move(run)) : std::nullopt;
}

}  // namespace

std::optional<Run> walk_of_indices(const std::vector<int>& numbers, Size array, Size board) {
    std::optional<Run> best;
    for (const Size size : {array, board}) {
        for (const int first_index : {1, 0}) {
            std::optional<Run> run = walk_over(numbers, first_index, size);
            if (run && (!best || grade_of(*run) < grade_of(*best))) best = std::move(run);
        }
        if (board == array) break;
    }
    return best;
}

}  // namespace knights_tour
