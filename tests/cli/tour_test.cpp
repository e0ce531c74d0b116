// The lab's command, through the real binary.

#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/referee.hpp"

using namespace support;

namespace {

std::string hand_in() { return project_file("tests/samples/tour-0-0.txt"); }

std::string sample(const std::string& name) {
    return project_file("tests/samples/tables/" + name + ".txt");
}

void check_refused(const Outcome& outcome, const std::string& cause) {
    CHECK(outcome.code == 2);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, StartsWith("knights_tour: ") && Has(cause));
}

}  // namespace

TEST_CASE("The lab's command prints the hand-in and nothing else") {
    const Outcome outcome = run("access.txt 0 0");
    CHECK(outcome.code == 0);
    CHECK(outcome.out == hand_in());
    CHECK(outcome.err.empty());
}

TEST_CASE("The program prints a full tour by the rule from all 64 starts") {
    for (int square = 0; square < 64; ++square) {
        const referee::Cell start{square / 8, square % 8};
        const Outcome outcome =
            run("access.txt " + std::to_string(start.row) + ' ' + std::to_string(start.col));
        const referee::Walk walk = referee::walk_in(referee::read_grid(outcome.out));
        CHECK(outcome.code == 0);
        CHECK((walk.size() == 64 && walk.front() == start));
        CHECK(referee::first_break(walk, referee::true_counts(8, 8)) == 0);
        CHECK((lines_of(outcome.out).back() == "The tour is closed") ==
              referee::is_move(walk.back(), start));
    }
}

TEST_CASE("Tables as people save them give the same tour and the same clean table") {
    for (const std::string& path : project_files_in("tests/samples/tables/same")) {
        CAPTURE(path);
        write_scratch_file("table.txt", project_file(path));
        const Outcome outcome = run("table.txt 0 0");
        CHECK(outcome.out + outcome.err == hand_in());
        CHECK(run("table.txt --table").out == project_file("data/access.txt"));
    }
}

TEST_CASE("A dash reads the table from standard input") {
    CHECK(run("- 0 0", sample("same/powershell-utf16")).out == hand_in());
}

TEST_CASE("A wrong count is followed as written with a warning") {
    const Outcome outcome = run("- 0 0", sample("warn/typo"));
    referee::Grid table = referee::true_counts(8, 8);
    table[4][1] = 5;
    CHECK(referee::first_break(referee::walk_in(referee::read_grid(outcome.out)), table) == 0);
    CHECK_THAT(outcome.err, Has("row 4, column 1 is 5 where a knight's count is 6"));
}

TEST_CASE("A table with one side of 8 loads with a warning unless it states its size") {
    const Outcome outcome = run("- 0 0", sample("warn/two-rows-lost"));
    CHECK(outcome.code == 0);
    CHECK(outcome.out == run("--size 6x8 0 0").out);
    CHECK_THAT(outcome.err, Has("warning: the table is 6x8, not the lab's 8x8"));
    CHECK(run("- 0 0", "# 6x8\n" + sample("warn/two-rows-lost")).err.empty());
    CHECK(run("- 0 0", run("--size 6x5 --table").out).err.empty());
}

TEST_CASE("A table that allows no full tour gives its longest walk and exit 1") {
    const Outcome outcome = run("- 0 0", replaced(sample("same/clean"), "2", "8"));
    CHECK(outcome.code == 1);
    CHECK(referee::walk_in(referee::read_grid(outcome.out)).size() < 64);
    CHECK_THAT(outcome.err, Has("gave up") && !Has("exists"));
}

TEST_CASE("A warning names only the first few wrong squares") {
    CHECK_THAT(run("- --table", replaced(sample("same/clean"), "8", "7")).err,
               Has("16 squares") && EndsWith("and 11 more\n"));
}

TEST_CASE("A bad table is refused with its line and its cause") {
    const auto [name, cause] = GENERATE(table<std::string, std::string>({
        {"empty", "the file is empty"},
        {"letter-for-number", "line 3: \"B\" is not a whole number"},
        {"missing-blank", "line 6: \"86\" is not a whole number from 0 to 8; is a blank missing?"},
        {"negative", "line 1: \"-4\" is not a whole number"},
        {"rich-text", "this is rich text"},
        {"says-8x8-column-lost",
         "line 1: the size given here is 8x8, but the table has 8 rows of 7"},
        {"says-8x8-two-rows-lost",
         "line 1: the size given here is 8x8, but the table has 6 rows of 8"},
        {"seven-rows", "line 7: a row is missing"},
        {"short-row", "line 4: this row is too short"},
        {"zero-border", "line 1: the table has a border of zeros"},
    }));
    write_scratch_file("table.txt", sample("refuse/" + name));
    check_refused(run("table.txt 0 0"), "table.txt: " + cause);
}

TEST_CASE("A start may be written as people write it") {
    const std::string board = GENERATE("access.txt ", "--size 8 ");
    for (const char* start :
         {"4,5", "4, 5", "4 ,5", R"("4, 5")", R"("4 5")", R"x("(4,5)")x", R"x("(4," "5)")x",
          R"("[4][5]")", R"("[4]" "[5]")", R"("[4, 5]")", "5,6 --notation one"}) {
        CAPTURE(start);
        const Outcome outcome = run(board + start + " --format moves");
        CHECK(outcome.code == 0);
        CHECK_THAT(outcome.out, StartsWith(start[0] == '5' ? "5 6\n" : "4 5\n"));
    }
    for (const char* start : {"4.5", "4-5", "4,5,6", "4,,5", "4,-5", "45", "4,5x", R"("(4,5]")",
                              "4,N", "4,99999999999"}) {
        CAPTURE(start);
        const bool is_for_file = board == "--size 8 " && std::string(start) != "45";
        check_refused(run(board + start), is_for_file ? "a table file" : "expected a start square");
    }
    for (const char* start : {"4,5 6", "4,8"})
        check_refused(run(board + start), "is not a square of the 8x8 board");
}

TEST_CASE("A start before the file is told the order") {
    const std::string start = GENERATE("0 0", "4,5", "4, 5", "e4");
    check_refused(run(start + " access.txt"), "the table file comes first");
    check_refused(run(start), "expected a table file");
}

TEST_CASE("A table may have a name that looks like a square") {
    const std::string name = GENERATE("0", "e4", "help");
    write_scratch_file(name, project_file("data/access.txt"));
    CHECK(run(name + " 0 0").out == hand_in());
    CHECK(run(name + " a8").code == 0);
    CHECK(run(name + " --table").out == project_file("data/access.txt"));
}

TEST_CASE("For a missing table the file that was probably meant is named and not loaded") {
    std::filesystem::create_directory(scratch_folder() / "data");
    for (const char* name : {"Mine.TXT", "twice.txt.txt", "bare", "data/kept.txt"})
        write_scratch_file(name, project_file("data/access.txt"));
    const auto [typed, meant] = GENERATE(table<std::string, std::string>({
        {"mine", "Mine.TXT"},
        {"twice.txt", "twice.txt.txt"},
        {"bare.txt", "bare"},
        {"access.txt.txt", "access.txt"},
        {"kept.txt", "data/kept.txt"},
        {"other.txt", "access.txt"},
        {"data.txt", "access.txt"},
    }));
    const Outcome outcome = run(typed + " 0 0");
    check_refused(outcome, scratch_folder().filename().string());
    CHECK_THAT(outcome.err, EndsWith("Did you mean " + meant + "?\n") && !Has("--table"));
}

TEST_CASE("Making a table is advised only where there is none") {
    const std::filesystem::path table = scratch_folder() / "access.txt";
    std::filesystem::remove(table);
    const Outcome outcome = run("access.txt 0 0");
    write_scratch_file("access.txt", project_file("data/access.txt"));
    check_refused(outcome, "knights_tour --size 8 --table > access.txt");
    check_refused(run(". 0 0"), "directory");
}

TEST_CASE("Input over 16 MiB is refused") {
    const std::string command = GENERATE("- 0 0", "--check -");
    check_refused(run(command, std::string((16 << 20) + 1, '\n')), "larger than 16 MiB");
}

#ifdef __linux__
TEST_CASE("Endless input is refused") { check_refused(run("/dev/zero 0 0"), "16 MiB"); }

TEST_CASE("A failed write is an error that names its cause") {
    const std::string command = GENERATE(
        "access.txt 0 0", "--size 200 0 0", "access.txt --table", "--check lab-layout.txt",
        "--help", "--size 200 0 0 --explain", "--size 300 0 0 --format svg",
        "access.txt 0 0 --format moves", "--check dead-end.txt none.txt nor.txt --format csv");
    check_refused(run(command + " >/dev/full"), "cannot write the output: No space left");
    check_refused(run(command + " >&-"), "cannot write the output: Bad file descriptor");
}
#endif
