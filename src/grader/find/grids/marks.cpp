// What the cells of a grid stand for. The commonest mark stands for the empty squares. A lone other
// mark may be the knight or its start, and is left to the stage that reads starts.

#include <algorithm>
#include <map>
#include <utility>

#include "knights_tour/grader/find/grids/page.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// A grid has a start and an end, and one square may be missed.
constexpr std::size_t most_lone_marks = 3;

using Uses = std::map<std::string_view, int>;

/// Counts how often each word is used that is 0 or no move number.
Uses uses_of_marks(const NumberRows& rows, Size size) {
    Uses uses;
    for (const NumberRow& row : rows) {
        for (const auto& [word, number] : row) {
            if (!(number > 0 && number <= size.area() + 1)) ++uses[number == 0 ? "0" : word];
        }
    }
    return uses;
}

/// The commonest mark if it repeats, or nothing. A number such as 99 can be that mark, unless
/// 0 repeats too.
std::string_view mark_of_empty_squares(Uses& uses) {
    const int zeros = std::exchange(uses["0"], 0);
    const auto is_rarer = [](auto a, auto b) { return a.second < b.second; };
    const auto [mark, count] = *std::max_element(uses.begin(), uses.end(), is_rarer);
    return count > 1 && (zeros <= 1 || !(number_in(mark) > 0)) ? mark : "";
}

}  // namespace

std::string misprint_of(std::string_view word, LineNumber line) {
    return "line " + to_string(line) + " has " + excerpt(word) + " for a move number";
}

void read_cells(const NumberRows& rows, const Page& page, Finding& finding) {
    Run& run = finding.run;
    Uses uses = uses_of_marks(rows, run.size);
    const std::string_view empty = mark_of_empty_squares(uses);
    for (const NumberRow& row : rows) {
        const LineNumber line = page.rows[row.index].line;
        for (const auto& [word, number] : row) {
            run.numbers.push_back(number >= 0 && word != empty ? *number : not_visited);
            if (number >= 0 || word == empty) continue;
            const bool is_mark = word == "-1" || std::none_of(word.begin(), word.end(), is_digit);
            if (is_mark && uses[word] == 1 && finding.marks.size() < most_lone_marks) {
                finding.marks.push_back({run.numbers.size() - 1, std::string(word), line});
            } else if (!is_usual_mark(word) && !run.misprint) {
                run.misprint = misprint_of(word, line);
            }
        }
    }
}

}  // namespace knights_tour
