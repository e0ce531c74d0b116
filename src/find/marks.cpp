// What the cells of a grid stand for. The commonest mark stands for the empty squares. A lone other
// mark may be the knight or its start, and is left to the stage that reads starts.

#include <algorithm>
#include <map>

#include "knights_tour/input/words.hpp"
#include "page.hpp"

namespace knights_tour {
namespace {

/// A grid has a start and an end, and one square may be missed.
constexpr std::size_t most_lone_marks = 3;

}  // namespace

std::string misprint_of(std::string_view word, LineNumber line) {
    return "line " + to_string(line) + " has " + excerpt(word) + " for a move number";
}

void read_cells(const NumberRows& rows, const Page& page, Finding& finding) {
    Run& run = finding.entry.run;
    std::map<std::string_view, int> uses;
    int zeros = 0;
    for (const NumberRow& row : rows) {
        for (const Word& word : row) {
            const bool is_move_number = word.number >= 0 && word.number <= run.size.area() + 1;
            if (!is_move_number) ++uses[word.text];
            zeros += word.number == 0 ? 1 : 0;
        }
    }
    const auto commonest = std::max_element(uses.begin(), uses.end(),
                                            [](auto a, auto b) { return a.second < b.second; });
    const bool repeats = commonest != uses.end() && commonest->second > 1;
    // 99 may stand for the empty squares, but not if 0 does.
    const bool is_for_empty = repeats && (zeros <= 1 || !(number_in(commonest->first) > 0));
    const std::string_view empty = is_for_empty ? commonest->first : "";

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
