#include "knights_tour/input/table.hpp"

#include "knights_tour/input/words.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/tours.hpp"

using namespace knights_tour;
using support::replaced;

namespace {

Board load(const std::string& bytes) { return Board::load(decode_text("f", bytes)); }

std::string clean() { return support::project_file("data/access.txt"); }

/// The lab's table with each row put in `pattern` for '@', and a label for each '$'.
std::string rows_as(const std::string& pattern, const std::string& between = " ",
                    const std::string& labels = "01234567") {
    std::string text;
    std::size_t row = 0;
    for (const std::string& line : support::lines_of(clean())) {
        const std::string labelled = replaced(pattern, "$", labels.substr(row++, 1));
        text += replaced(labelled, "@", replaced(line, " ", between));
    }
    return text;
}

std::string with_word(Square square, const std::string& word) {
    const int offset = square.row * 16 + square.col * 2;
    return clean().replace(static_cast<std::size_t>(offset), 1, word);
}

/// One byte changed, added or lost, or a stretch lost or doubled.
std::string mutated(std::string bytes, Random& random) {
    const auto below = [&](std::size_t limit) {
        return static_cast<std::size_t>(random.next() % limit);
    };
    const std::string likely = "0123456789 \n,;{}[]/*#-.x";
    const char byte =
        random.below(2) == 0 ? likely[below(likely.size())] : static_cast<char>(below(256));
    const std::size_t at = below(bytes.size() + 1);
    switch (random.below(4)) {
        case 0: return bytes.replace(at, 1, 1, byte);
        case 1: return bytes.insert(at, 1, byte);
        case 2: return bytes.erase(at, 1 + below(20));
        default: return bytes.insert(at, bytes.substr(at, 1 + below(20)));
    }
}

}  // namespace

TEST_CASE("A table loads however it is decorated") {
    const std::string file = GENERATE(
        rows_as("\n  @\t\n"), ",,,\n" + rows_as(",,@,,\n", ",") + ",,,\n",
        "sep=;\n" + rows_as("\"@\"\n", "\";\""), rows_as("@.0\n", ".0,"),
        "Lab 24.1: accessibility, 8 by 8\n" + clean(), "8 8\n" + clean(),
        "  1 2 3 4 5 6 7 8\n" + rows_as("$ @\n", " ", "12345678"), rows_as("Row $: @\n"),
        "row/col 0 1 2 3 4 5 6 7\n" + rows_as("$ | @ | $\n"),
        rows_as("$ @\n", " ", "87654321") + "a b c d e f g h\n",
        "#define N 8\nint a[N][N] = { /* 1 2 3 */\n" + rows_as("{@}, // row $\n", ", ") + "};",
        "static int[][] A = new int[][] {" + rows_as("{@},", ",") + "};",
        "a = np.array([" + rows_as("[@], ", ", ") + "], dtype=np.int8)  # 64 squares",
        "A = [ ...\n" + rows_as("@; % row $\n") + "];", "A = [" + rows_as("@; ") + "];");
    CAPTURE(file);
    CHECK(counts_of(load(file)) == referee::true_counts(8, 8));
}

TEST_CASE("A word that is no count is named with its line wherever it stands") {
    const std::string word = GENERATE("9", "-1", "x", "3.5", "4a", "1/2", "--", "99999999999");
    for_each_square({8, 8}, [&](Square square) {
        CAPTURE(square);
        CHECK_THROWS_WITH(load(with_word(square, word)),
                          StartsWith("f: line " + std::to_string(square.row + 1) + ": \"" + word +
                                     "\" is not a whole number from 0 to 8"));
    });
}

TEST_CASE("A short or long row is named with its line wherever it stands") {
    for_each_square({8, 8}, [](Square square) {
        const std::string place =
            "f: line " + std::to_string(square.row + 1) + ": this row is too ";
        CHECK_THROWS_WITH(load(with_word(square, "")), StartsWith(place + "short"));
        CHECK_THROWS_WITH(load(with_word(square, "4 4")), StartsWith(place + "long"));
    });
}

TEST_CASE("Any one wrong count is loaded as written") {
    for_each_square({8, 8}, [](Square square) {
        for (int count = 0; count <= 8; ++count) {
            const Board board = load(with_word(square, std::to_string(count)));
            REQUIRE(board.size() == Size{8, 8});
            REQUIRE(static_cast<int>(board.accessibility(square)) == count);
        }
    });
}

TEST_CASE("A lost or doubled line never makes another board") {
    for (std::size_t at = 0; at < clean().size(); at += 16) {
        CHECK_THROWS_WITH(load(clean().erase(at, 16)), Has("a row is missing"));
        CHECK_THROWS_WITH(load(clean().insert(at, clean().substr(at, 16))), Has("9 rows"));
    }
}

TEST_CASE("A table of another size must hold its true counts") {
    CHECK(load("2 3 3 2\n2 2 2 2\n2 3 3 2\n").size() == Size{3, 4});
    CHECK_THROWS_WITH(load("2 3 3 2\n2 2 2 2\n2 3 3 3\n"), Has("true counts"));
    CHECK(load("# 7x8\n" + clean().erase(48, 16)).size() == Size{7, 8});
}

TEST_CASE("A border of zeros is refused by name") {
    const std::string zeros = "0 0 0 0 0 0 0 0 0 0\n";
    CHECK_THROWS_WITH(load(zeros + rows_as("0 @ 0\n") + zeros), Has("border of zeros"));
    CHECK_THROWS_WITH(load(rows_as("0 @\n")), Has("border of zeros"));
}

TEST_CASE("An offending word is shortened and escaped") {
    CHECK_THROWS_WITH(
        load(with_word({2, 7}, "\x1B" + std::string(500, '7'))),
        "f: line 3: \"\\x1b" + std::string(23, '7') + "...\" is not a whole number from 0 to 8");
}

TEST_CASE("A mutated table loads as a sound board or is refused cleanly") {
    for (const std::string& path : support::project_files_in("tests/samples/tables/same")) {
        const std::string good = support::project_file(path);
        Random random(Seed{2});
        for (int trial = 0; trial < 300; ++trial) {
            const std::string bytes = mutated(mutated(good, random), random);
            CAPTURE(printable(bytes));
            try {
                const Board board = load(bytes);
                REQUIRE((board.size() == Size{8, 8} || board.has_true_counts()));
                const Tour tour = Knight(board, {0, 0}).walk();
                REQUIRE(referee::first_break(referee::walk_in(grid_of(tour)), counts_of(board)) ==
                        0);
            } catch (const InputError& error) {
                REQUIRE_THAT(error.what(), StartsWith("f: "));
                REQUIRE(printable(error.what()) == error.what());
            }
        }
    }
}

TEST_CASE("A number with an exponent is read if it is whole") {
    CHECK(number_in("1.600000e+01") == 16);
    CHECK(number_in("40E-1") == 4);
    CHECK(number_in("-1.0e+00") == -1);
    CHECK(number_in("6e1") == 60);
    for (const char* word : {"2.5e+00", "4e-01", "4e", "4e+", "4e1x", "4.x", "1e999"})
        CHECK_FALSE(number_in(word));
    CHECK_THROWS_WITH(load(replaced(rows_as("@,0\n", ",0;"), "2,0\n3", "2,5\n3")),
                      StartsWith("f: line 1: \"2.5\" is not a whole"));
}

TEST_CASE("A source file gives its one table, and two different ones are refused") {
    const auto array = [](const std::string& name, const std::string& rows) {
        return "int " + name + "[8][8] = {\n" + rows +
               "};\nint dx[8] = {2, 1, -1, -2, -2, -1, 1, 2};\n";
    };
    const std::string rows = rows_as("{@},\n", ", ");
    CHECK(load(array("a", rows) + array("b", rows) + "int main() { solve(0, 0); }")
              .has_true_counts());
    CHECK_THROWS_WITH(load(array("a", rows) + array("b", replaced(rows, "8", "7"))),
                      StartsWith("f: line 13: this table differs from the one at line 2"));
    CHECK_THROWS_WITH(load(clean() + '\n' + with_word({3, 3}, "7")),
                      Has("line 10") && Has("line 1;"));
    CHECK_THROWS_WITH(load(array("a", rows) + array("b", replaced(rows, "{3, 4, 6,", "{3, 4,"))),
                      Has("line 14: this row is too short"));
}

TEST_CASE("A title that gives another size is refused") {
    const std::string six_rows = clean().erase(48, 32);
    const std::string title = GENERATE("# 8x8", "Table, 8 by 8", "// 8 \u00D7 8",
                                       "int[][] a = new int[8][8] {", "# 16x80");
    CHECK_THROWS_WITH(load(title + '\n' + six_rows),
                      StartsWith("f: line 1: the size given here is"));
    CHECK(load("# 6x8, cut from 8x8\n" + six_rows).size() == Size{6, 8});
    CHECK(load("# moves are 2x1; see square [4][5]\n" + clean()).has_true_counts());
    CHECK_THROWS_WITH(load(clean().erase(48, 16) + "# 17x80"), Has("line 7: a row is missing"));
}

TEST_CASE("No title or declaration refuses a table of the lab's size") {
    const std::string title =
        GENERATE("# not 10x10", "Cut from 12 by 12", "// 7x8", "int a[10][10] = {");
    CHECK(load(title + '\n' + clean()).has_true_counts());
    CHECK(load(title + '\n' + with_word({3, 3}, "7")).accessibility({3, 3}) == Accessibility{7});
}

TEST_CASE("A title in Windows-1252 gives its size with a times sign") {
    const std::string table = support::run("--size 7x8 --table").out;
    CHECK(load(support::replaced(table, "x", "\xD7")).size() == Size{7, 8});
}
