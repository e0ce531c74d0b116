#include "knights_tour/grader/find/find.hpp"

#include <utility>

#include "knights_tour/input/words.hpp"

namespace knights_tour {

Findings read_hand_in(std::string_view file, std::optional<Size> board) {
    const std::string text = with_empty_cells_marked(with_sentences_parted(
        without_quote_marks(without_line_numbers(with_decimal_points(file)))));
    Findings findings = find_grids(text, board.value_or(lab_size));
    findings = with_lists(std::move(findings), text, board);
    findings = with_counts(std::move(findings), text);
    findings = with_starts(std::move(findings), text);
    findings = without_repeats(std::move(findings), text);
    findings = with_parts_in_doubt(std::move(findings));
    for (Finding& one : findings)
        one.last_line = LineNumber{static_cast<int>(one.run.line) + one.extent.lines_in(text)};
    return findings;
}

}  // namespace knights_tour
