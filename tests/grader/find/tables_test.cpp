// Boards in Markdown tables, and lists of indices that look like boards.

#include "support/catch.hpp"
#include "support/layouts.hpp"
#include "support/program.hpp"
#include "support/tours.hpp"

using namespace knights_tour;
using namespace support;

namespace {

/// Each row is a line of the table. `empty` stands on the squares that were not visited.
std::vector<std::string> table_lines(const referee::Walk& walk, const std::string& empty) {
    std::vector<std::string> lines;
    for (const auto& row : numbered(walk, 8)) {
        std::string line = "|";
        for (const int number : row)
            line += ' ' + (number > 0 ? std::to_string(number) : empty) + " |";
        lines.push_back(line + '\n');
    }
    return lines;
}

std::string line_of(const std::string& cell) {
    return replaced("| @ | @ | @ | @ | @ | @ | @ | @ |\n", "@", cell);
}

std::string with_second_line(const std::vector<std::string>& lines, const std::string& second) {
    std::string text = lines[0] + second;
    for (std::size_t at = 1; at < lines.size(); ++at) text += lines[at];
    return text;
}

/// The walk's indices, eight to a line, with zeros behind them.
referee::Grid indices_of(const referee::Walk& walk, int first_index) {
    referee::Grid grid = numbered({}, 8);
    for (std::size_t at = 0; at < walk.size(); ++at)
        grid[at / 8][at % 8] = walk[at].row * 8 + walk[at].col + first_index;
    return grid;
}

}  // namespace

TEST_CASE("A Markdown table is read with the first row, labels or nothing as its header") {
    const std::string rule = line_of(GENERATE("---", ":-:", "--", "-----:"));
    const std::string empty = GENERATE("0", "--", ".", " ");
    const std::string header =
        GENERATE("", "| a | b | c | d | e | f | g | h |\n", "|  |  |  |  |  |  |  |  |\n");
    std::vector<std::string> lines = table_lines(rule_walk_from({5, 4}), empty);
    if (!header.empty() && (empty == "0" || empty == ".")) lines.insert(lines.begin(), header);
    const std::string text = with_second_line(lines, rule);
    CAPTURE(text);
    CHECK(verdicts_on(text) == "ok 60; ");
}

TEST_CASE("A nearly empty header is the first row of its table, on any board") {
    const auto lines = lines_of(project_file("tests/samples/misjudged/sparse-row-as-header.txt"));
    std::string table;
    for (std::size_t at = 0; at < 9; ++at) table += lines[at] + '\n';
    CHECK(verdicts_on(table + '\n' + table) == "off-rule 21; off-rule 21; ");
    CHECK_THAT(run("--check -", table + line_of("0")).out, Has("off-rule: 21 of 72 squares"));
}

TEST_CASE("A rule between two boards parts them, though they meet in empty rows") {
    const std::string board =
        with_second_line(table_lines({{1, 0}, {2, 2}, {4, 3}, {5, 5}, {3, 6}}, "0"), "");
    CHECK_THAT(run("--check -", board + line_of("---") + board).out,
               Has(":1: off-rule: 5 of 64 squares") && Has(":10: off-rule: 5 of 64 squares"));
}

TEST_CASE("A Markdown table is read with empty lines in it, or with another separator") {
    const std::string text =
        with_second_line(table_lines(rule_walk_from({2, 3}), "0"), line_of("---"));
    CHECK(verdicts_on(replaced(text, "\n", "\n\n")) == "ok 64; ");
    CHECK(verdicts_on(replaced(text, "- |\n", "- |\n\n")) == "ok 64; ");
    CHECK(verdicts_on(replaced(text, "|", ";")) == "ok 64; ");
}

TEST_CASE("A Markdown table is judged in a block quote as it is outside one") {
    const std::string quote = GENERATE("> ", ">", "> > ", "  >> ", "// > ");
    const std::string table =
        with_second_line(table_lines(rule_walk_from({5, 4}), GENERATE("0", " ")), line_of("---"));
    const auto quoted = [&quote](const std::string& text) {
        return quote + replaced(text, "\n", '\n' + quote);
    };
    CAPTURE(quoted(table));
    CHECK(verdicts_on(quoted(table)) == "ok 60; ");
    CHECK(verdicts_on(quoted(table + "\n64 squares were visited")) == "invalid; ");
}

TEST_CASE("A second row of dashes is a row if the board is square with it") {
    const referee::Walk walk{{0, 0}, {2, 1}, {4, 2}, {6, 3}, {7, 5}, {5, 6}, {3, 7}};
    CHECK_THAT(run("--check -", with_second_line(table_lines(walk, "--"), "")).out,
               Has(": off-rule: 7 of 64 squares"));
}

TEST_CASE("The rule below the labels is no row of the board, and the empty row below it is one") {
    const auto [rule, empty] = GENERATE(table<std::string, std::string>(
        {{":-:", "-"}, {"--:", "--"}, {":---", "---"}, {"---", "--"}}));
    const referee::Walk walk{{1, 0}, {2, 2}, {4, 3}, {6, 2}, {7, 4}, {5, 5}, {3, 6}};
    std::vector<std::string> lines = table_lines(walk, empty);
    lines.insert(lines.begin(), "| 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 |\n");
    CAPTURE(rule, empty);
    CHECK_THAT(run("--check -", with_second_line(lines, line_of(rule))).out,
               StartsWith("<stdin>:3: off-rule: 7 of 64 squares"));
}

TEST_CASE("Dashes right below the labels are a row if the board marks its empty squares so") {
    const referee::Walk walk{{1, 0}, {2, 2}, {4, 3}, {6, 2}, {7, 4}, {5, 5}, {3, 6}};
    const std::string board = with_second_line(table_lines(walk, "---"), "");
    CHECK_THAT(run("--check -", "| 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 |\n" + board).out,
               StartsWith("<stdin>:2: off-rule: 7 of 64 squares"));
}

TEST_CASE("Indices are judged as the walk that they name, and as a grid if they name none") {
    const int first_index = GENERATE(0, 1);
    referee::Walk tour = rule_walk_from({2, 3});
    CHECK(verdicts_on(plain(indices_of(tour, first_index))) == "ok 64; ");
    CHECK(verdicts_on(plain(indices_of(rule_walk_from({5, 4}), first_index)) +
                      "60 squares were visited") == "ok 60; ");
    std::swap(tour[20], tour[21]);
    CHECK(verdicts_on(plain(indices_of(tour, first_index))) == "invalid; ");
}
