// The program that a student hands in, and the full program held equal to it.

#include <random>

#include "lab/knight.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/referee.hpp"

using namespace support;

namespace {

Board loaded_board() {
    Board board;
    board.load((scratch_folder() / "access.txt").string());
    return board;
}

referee::Grid counts_on(const Board& board) {
    referee::Grid counts(board_size);
    for (int row = 0; row < board_size; ++row) {
        for (int col = 0; col < board_size; ++col) {
            counts[row].push_back(board.accessibility({row, col}));
        }
    }
    return counts;
}

std::string clean_table() { return project_file("data/access.txt"); }

/// Gives the exit code that both programs agree on.
int check_both_agree(const std::string& table, int square) {
    write_scratch_file("table.txt", table);
    const std::string arguments =
        "table.txt " + std::to_string(square / 8) + ' ' + std::to_string(square % 8);
    CAPTURE(table, arguments);
    const Outcome lab = run_lab(arguments);
    const Outcome full = run(arguments + " --ties farthest");
    CHECK_THAT(lab.out, Has("squares were visited"));
    CHECK(lab.out == full.out);
    CHECK(lab.code == full.code);
    return lab.code;
}

void check_lab_refuses(const std::string& arguments, const std::string& message) {
    const Outcome outcome = run_lab(arguments);
    CHECK(outcome.code == 2);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, StartsWith(message));
    CHECK(lines_of(outcome.err).size() == 1);
}

}  // namespace

TEST_CASE("The lab's Board is initialised from access.txt") {
    CHECK(counts_on(loaded_board()) == referee::true_counts(8, 8));
}

TEST_CASE("The lab names the first wrong count on any square and warns of no right table") {
    CHECK(loaded_board().has_true_counts());
    CHECK(run_lab("access.txt 0 0").err.empty());
    std::string table = clean_table();
    for (int square = 63; square >= 0; --square) {  // the later squares stay wrong
        const char true_count = table[square * 2UL]--;
        write_scratch_file("table.txt", table);
        CHECK(run_lab("table.txt 0 0").err ==
              "warning: the table has a wrong count, and is followed as written: row " +
                  std::to_string(square / 8) + ", column " + std::to_string(square % 8) + " is " +
                  table[square * 2UL] + " where a knight's count is " + true_count + '\n');
    }
}

TEST_CASE("The lab's Knight lowers eight squares by a visit to row 4 column 5") {
    referee::Grid expected = referee::true_counts(8, 8);
    const std::vector<Square> lowered{{2, 4}, {2, 6}, {3, 3}, {3, 7},
                                      {5, 3}, {5, 7}, {6, 4}, {6, 6}};
    for (const Square square : lowered) --expected[square.row][square.col];
    CHECK(counts_on(Knight(loaded_board(), {4, 5}).board()) == expected);
}

TEST_CASE("The run output in the data folder is what the lab prints") {
    CHECK(run_lab("access.txt 0 0").out == project_file("data/run-output.txt"));
}

TEST_CASE("Both programs print the same full tour from all 64 starts") {
    for (int square = 0; square < 64; ++square) CHECK(check_both_agree(clean_table(), square) == 0);
}

TEST_CASE("Both programs agree on edited tables") {
    std::mt19937 random(1);
    int dead_ends = 0;
    for (int trial = 0; trial < 100; ++trial) {
        std::string table = clean_table();
        for (int edit = 0; edit <= trial; ++edit) {
            const auto square = random() % 64;
            table[2 * square] = static_cast<char>('0' + random() % 9);
        }
        dead_ends += check_both_agree(table, static_cast<int>(random() % 64));
    }
    CHECK((dead_ends > 0 && dead_ends < 100));
}

TEST_CASE("Both programs agree on a table whose edges count up like labels") {
    std::string table = clean_table();
    for (int row = 0; row < 8; ++row) table[row * 16UL] = static_cast<char>('0' + row);
    check_both_agree(table, 0);
    check_both_agree(clean_table().replace(0, 15, "1 2 3 4 5 6 7 8"), 0);
}

TEST_CASE("The lab reads any blanks and line ends and a byte-order mark") {
    const std::string line_end = GENERATE("\n", " \r\n\r\n", "\r");
    const std::string spaced = replaced(replaced(clean_table(), " ", " \t "), "\n", line_end);
    write_scratch_file("table.txt", "\xEF\xBB\xBF" + spaced);
    const Outcome outcome = run_lab("table.txt 0 0");
    CHECK(outcome.out + outcome.err == project_file("data/run-output.txt"));
}

TEST_CASE("The lab names the square whose count it cannot read") {
    const auto [text, square] = GENERATE(table<std::string, std::string>({
        {"", "row 0, column 0"},
        {project_file("tests/samples/tables/same/powershell-utf16.txt"), "row 0, column 0"},
        {replaced(clean_table(), " ", ","), "row 0, column 1"},
        {clean_table().substr(16), "row 7, column 0"},
        {clean_table().erase(16, 2), "row 7, column 7"},  // a short row shows only at the end
        {clean_table().replace(34, 1, "9"), "row 2, column 1"},
        {clean_table().replace(34, 1, "-4"), "row 2, column 1"},
        {clean_table().replace(34, 1, "b"), "row 2, column 1"},
        {clean_table().replace(34, 1, "4294967300"), "row 2, column 1"},
        {clean_table().replace(34, 1, "4.5"), "row 2, column 2"},  // the 4 is read, and not the .5
    }));
    write_scratch_file("table.txt", text);
    check_lab_refuses("table.txt 0 0",
                      "cannot read the count for " + square +
                          "; the table must be plain text, with 8 rows of 8 numbers from 0 to 8, "
                          "and blanks must separate the numbers");
}

TEST_CASE("The lab refuses text after the last number") {
    write_scratch_file("table.txt", clean_table() + GENERATE("2", "\n\nend", ".5"));
    check_lab_refuses("table.txt 0 0", "the table goes on after its 64 numbers");
}

TEST_CASE("The lab answers bad arguments with its usage") {
    const std::string start = GENERATE("", "0", "0 8", "-1 0", "0 1x", "0 \"\"", "0 0 0");
    check_lab_refuses("access.txt " + start, "usage: ");
}

TEST_CASE("The lab names a file that it cannot read") {
    check_lab_refuses("nowhere.txt 0 0", "nowhere.txt: cannot open");
}

#ifdef __linux__
TEST_CASE("The lab refuses a folder and endless zeros and reports a failed write") {
    check_lab_refuses(". 0 0", "cannot read the count for row 0, column 0");
    check_lab_refuses("/dev/zero 0 0", "cannot read the count for row 0, column 0");
    check_lab_refuses("access.txt 0 0 >/dev/full", "cannot write");
}
#endif
