#include "knights_tour/check/runs.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "knights_tour/check/blocks.hpp"
#include "knights_tour/input/labels.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// Takes in a first or last row that has a word where a number should be.
Block with_mistyped_edges(Block block, const Rows& rows) {
    const auto belongs = [&](std::size_t at) {
        return rows[at].kind == RowKind::prose && rows[at].cells + 1 == rows[at].width &&
               rows[at].resembles(rows[block.begin].width);
    };
    if (block.end < rows.size() && !rows[block.end].after_gap && belongs(block.end)) ++block.end;
    if (block.begin > 0 && !rows[block.begin].after_gap && belongs(block.begin - 1)) --block.begin;
    return block;
}

void append_row(const Row& row, Run& run) {
    const auto note = [&](const std::string& fault) {
        if (!run.misprint) run.misprint = "line " + to_string(row.line) + " has " + fault;
    };
    for (const std::string_view word : words_of(row.text)) {
        const int number = number_in(word).value_or(not_visited);
        if (!is_cell(word) || number < not_visited) note(excerpt(word) + " for a move number");
        run.numbers.push_back(number);
    }
    if (row.width != run.size.cols) {
        note(counted(row.width, "square") + ", and the other rows have " +
             std::to_string(run.size.cols));
    }
}

Run read_run(const Rows& rows, Block block) {
    Rows grid = rows_of(block, rows);
    remove_row_labels(grid, header_above(rows, block.begin));
    Run run;
    run.line = grid.front().line;
    run.size = {block.height(), usual_width(grid)};
    for (const Row& row : grid) append_row(row, run);
    return run;
}

std::size_t offset_of(const Row& row, std::string_view text) {
    return static_cast<std::size_t>(row.text.data() - text.data());
}

/// The block's last line and what follows it, up to the next grid.
std::string_view text_below(const Row& last, std::size_t end, std::string_view text) {
    constexpr std::size_t longest_prefix = 80;
    const std::size_t at = offset_of(last, text);
    const std::size_t from = at - std::min(at, longest_prefix);
    const std::size_t line_start = from + text.substr(from, at - from).rfind('\n') + 1;
    return text.substr(line_start, end - line_start);
}

/// Move numbers differ from each other and are about as large as the board. Nothing here asks for a
/// legal walk, so a run with a fault is still a run.
bool has_move_numbers(const Run& run) {
    std::vector<bool> seen(run.numbers.size() * 4 + 1);
    int count = 0;
    int different = 0;
    int largest = 0;
    for (const int number : run.numbers) {
        if (number <= 0) continue;
        ++count;
        largest = std::max(largest, number);
        const auto index = static_cast<std::size_t>(number);
        different += index < seen.size() && !seen[index] ? 1 : 0;
        if (index < seen.size()) seen[index] = true;
    }
    if (different * 2 > count) {
        return run.size.rows > 2 || run.claim || (largest > 8 && !run.misprint);
    }
    const bool is_table = count >= 4 && largest >= 2 && largest <= 8;
    return run.claim ? !is_table : different > 9 && seen[1] && seen[2] && seen[3];
}

/// Comments often number the eight moves, from 0 or 1, around a square. Those are of one colour.
bool is_diagram_of_moves(const Run& run) {
    if (run.claim) return false;
    std::array<int, 2> on_colour{};
    auto number = run.numbers.begin();
    for_each_square(run.size, [&](Square square) {
        if (number == run.numbers.end() || *number++ <= 0) return;
        ++on_colour[same_colour(square, {0, 0}) ? 0 : 1];
    });
    const auto [fewer, more] = std::minmax(on_colour[0], on_colour[1]);
    return fewer == 0 && (more == 7 || more == 8);
}

/// A line or two of numbers may be anything, unless it has both labels and a count.
bool has_shape_of_run(const Run& run, const std::optional<Row>& header) {
    return (run.size.cols >= 3 && run.size.rows >= (run.size.cols >= 4 ? 2 : 3)) ||
           (header && run.claim);
}

}  // namespace

std::vector<Run> find_runs(const Text& text) {
    const Rows rows = split_rows(text.content);
    const std::vector<Block> blocks = find_blocks(rows);
    std::vector<Run> runs;
    for (auto next = blocks.begin(); next != blocks.end();) {
        const Block block = with_mistyped_edges(*next++, rows);
        const std::optional<Row> header = header_above(rows, block.begin);
        if (block.height() == 1 && !header) continue;

        const auto next_grid = std::find_if(next, blocks.end(), [&](Block later) {
            return later.height() > 1 || header_above(rows, later.begin);
        });
        const std::size_t end = next_grid == blocks.end()
                                    ? text.content.size()
                                    : offset_of(rows[next_grid->begin], text.content);
        Run run = read_run(rows, block);
        run.claim = claim_below(text_below(rows[block.end - 1], end, text.content));
        if (has_shape_of_run(run, header) && has_move_numbers(run) && !is_diagram_of_moves(run)) {
            runs.push_back(std::move(run));
        }
    }
    return runs;
}

}  // namespace knights_tour
