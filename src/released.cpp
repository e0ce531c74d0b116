// What the headers under include/ declare and the program itself does not call. Other programs may.

#include <utility>

#include "check/walk.hpp"
#include "find/grids/page.hpp"
#include "knights_tour/check/report.hpp"
#include "knights_tour/cli/program.hpp"
#include "knights_tour/input/comments.hpp"

namespace knights_tour {

ExitCode print_tour(Knight knight, const Options& options) {
    Board untouched = knight.board();
    knight.tour().for_each_visit([&untouched](Square square) {
        untouched.mark_free(square);
        for (const Move move : all_moves) untouched.raise_accessibility(square, move);
    });
    const Result result = search_on(untouched, std::move(knight), options.request);
    return print_result(result, untouched, options);
}

HandIn read_hand_in(const Text& text, std::optional<Size> board) {
    HandIn hand_in;
    for (Finding& finding : read_hand_in(text.content, board)) {
        finding.doubt.empty() ? hand_in.entries.push_back(std::move(finding.entry))
                              : hand_in.unread.push_back(finding.entry.run.line);
    }
    return hand_in;
}

std::vector<Run> find_runs(const Text& text) {
    std::vector<Run> runs;
    for (Entry& entry : read_hand_in(text, std::nullopt).entries)
        runs.push_back(std::move(entry.run));
    return runs;
}

Verdict judge(const Run& run, const SquareName& name) {
    return report_on({run}, std::nullopt, name).verdict;
}

std::variant<LegalWalk, Fault> read_walk(const Run& run, const SquareName& name) {
    auto reading = follow_numbers(run, name);
    if (const auto* walk = std::get_if<LegalWalk>(&reading)) {
        if (const auto fault = false_count(run, walk->tour, "grid")) return *fault;
    }
    return reading;
}

std::optional<Claim> claim_below(std::string_view text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (!starts_comment(line) && find_block_mark(line) != std::string_view::npos)
        return std::nullopt;
    return first_plain(counts_beside(text, {line.size(), text.size()}, Direction::down, line));
}

Rows rows_of(Block block, const Rows& rows) {
    const auto first = rows.begin() + static_cast<std::ptrdiff_t>(block.begin);
    return {first, first + block.height()};
}

std::vector<Block> find_blocks(const Rows& rows) {
    const Page page(rows);
    std::vector<Block> blocks = join_rows(page);
    for (Block& block : blocks)
        block = {page.number_rows[block.begin].index, page.number_rows[block.end - 1].index + 1};
    return blocks;
}

}  // namespace knights_tour
