// Grading a class as it is downloaded, through the real binary.

#include <filesystem>

#include "knights_tour/input/error.hpp"
#include "support/catch.hpp"
#include "support/grading.hpp"

using namespace support;

namespace {

/// Makes the folder, with a hand-in of each kind in it.
void make_mixed_class(const std::string& folder) {
    const auto text_of = [](const std::string& name) {
        return project_file("tests/samples/" + name + ".txt");
    };
    const std::string binary("PK\3\4\0\0", 6);
    write_scratch_file(folder + "/a/access.txt", project_file("data/access.txt"));
    write_scratch_file(folder + "/a/a.out", binary);
    write_scratch_file(folder + "/a/empty.txt", "");
    write_scratch_file(folder + "/a/first.txt", text_of("runs/not-a-move"));
    write_scratch_file(folder + "/a/out/deep/run.txt", text_of("runs/dead-end"));
    write_scratch_file(folder + "/a/.old/run.txt", text_of("runs/lab-layout"));
    write_scratch_file(folder + "/b/main.cpp", project_file("src/lab/main.cpp"));
    write_scratch_file(folder + "/b/run.docx", binary);
    write_scratch_file(folder + "/b/sub/Notes.PDF", "no bytes of a PDF");
    write_scratch_file(folder + "/b/sub/run", "{\\rtf1 64}");
    std::filesystem::create_directories(scratch_folder() / folder / "c");
    write_scratch_file(folder + "/d.txt", text_of("runs/dead-end"));
    write_scratch_file(folder + "/e/good.txt", text_of("runs/lab-layout"));
    write_scratch_file(folder + "/e/log.txt", text_of("doubts/list-is-a-search-log"));
    write_scratch_file(folder + "/.hidden", text_of("runs/lab-layout"));
}

}  // namespace

TEST_CASE("A class gets one row for each thing in it") {
    make_mixed_class("rows");
    const Outcome outcome = run("--check rows --format csv");
    const auto rows = lines_of(replaced(outcome.out, "\r", ""));
    REQUIRE(rows.size() == 6);
    CHECK(rows[1] ==
          "rows/a/out/deep/run.txt,2,1,ok,60,8x8,,,\"60 of 64 squares, open, no move left; 1 "
          "invalid run, the first at line 1 of rows/a/first.txt\"");
    CHECK(rows[2] ==
          "rows/b,0,,unread,,,,,\"no run found in 4 files; not plain text: run.docx, "
          "sub/Notes.PDF, sub/run\"");
    CHECK(rows[3] == "rows/c,0,,unread,,,,,\"no run found; the folder is empty\"");
    CHECK_THAT(rows[4], StartsWith("rows/d.txt,1,1,ok,60,8x8,,rows/a/out/deep/run.txt,"));
    CHECK_THAT(rows[5], StartsWith("rows/e/good.txt,1,3,ok,64,") &&
                            Has("not checked: rows/e/log.txt: line 1: "));
    CHECK(outcome.code == 2);
}

TEST_CASE("A class gives the same as a wildcard in it") {
    make_mixed_class("same");
    write_scratch_file("same/B/run.txt", project_file("data/run-output.txt"));
    const std::string format = GENERATE("", " --format csv");
    const Outcome each = run("--check same/*" + format);
    for (const char* folder : {"same", "same/"}) {
        const Outcome whole = run("--check " + (folder + format));
        CHECK(whole.out == each.out);
        CHECK(whole.err == each.err);
        CHECK(whole.code == each.code);
    }
}

TEST_CASE("A folder's files are read in order of name and those without a run are passed over") {
    make_mixed_class("quiet");
    const Outcome outcome = run("--check quiet/a quiet/d.txt");
    const auto lines = lines_of(outcome.out);
    REQUIRE(lines.size() == 4);
    CHECK_THAT(lines[0], StartsWith("quiet/a/first.txt:1: invalid"));
    CHECK_THAT(lines[1], StartsWith("quiet/a/out/deep/run.txt:1: ok"));
    CHECK(lines[3] == "3 runs: 2 ok, 0 off-rule, 1 invalid");
    CHECK(outcome.err.empty());
    CHECK(outcome.code == 1);
}

TEST_CASE("An empty class is an error") {
    std::filesystem::create_directories(scratch_folder() / "nobody");
    const Outcome outcome = run("--check nobody");
    CHECK(outcome.code == 2);
    CHECK_THAT(outcome.err, Has("nobody: no run found; the folder is empty"));
}

TEST_CASE("A download that is still zipped gets the advice to unzip it, whatever its size") {
    const std::size_t size = GENERATE(100U, 17U << 20);
    write_scratch_file("submissions.zip", "PK\3\4" + std::string(size, '\0'));
    const Outcome outcome = run("--check submissions.zip");
    CHECK_THAT(outcome.err, Has("submissions.zip: ") && Has("unzip it"));
    CHECK(outcome.code == 2);
}

#ifdef __linux__
TEST_CASE("No file's name costs another student a row") {
    const std::string name = GENERATE("\\", "\\\\", "\\/\\", "\\run", "*", "-", " ");
    std::filesystem::remove_all(scratch_folder() / "odd");
    write_scratch_file("odd/a\\/" + name, std::string("PK\0\0x", 5));
    write_scratch_file("odd/b/run.txt", project_file("data/run-output.txt"));
    const auto rows = lines_of(run("--check odd --format csv").out);
    REQUIRE(rows.size() == 3);
    CHECK_THAT(rows[1], StartsWith("odd/a\\,0,,unread,") && Has("not plain text: " + name + '"'));
    CHECK_THAT(rows[2], StartsWith("odd/b/run.txt,1,3,ok,"));
}

TEST_CASE("No device is read") {
    make_class({"a/run.txt", "b/run.txt"});
    REQUIRE(run_program("/bin/sh", "-c 'mkfifo who/pipe who/a/pipe'").code == 0);
    const Outcome outcome = grade("who");
    CHECK(column_of(outcome, Column::runs) == "1; 1");
    CHECK(outcome.err.empty());
}

TEST_CASE("Names that the locale does not tell apart are in the order of their bytes") {
    std::vector<std::string> names;
    std::string rows;
    for (int byte = 0xE0; byte < 0xF8; ++byte) {
        names.push_back("run" + std::string(1, static_cast<char>(byte)));
        rows += (rows.empty() ? "who/" : "; who/") + knights_tour::printable(names.back());
    }
    make_class(names);
    // Where this locale is missing, the order is that of the bytes anyway.
    const Outcome outcome = run_program(
        "env", "LC_ALL=en_US.UTF-8 \"" + program_path() + "\" --check who --format csv");
    CHECK(column_of(outcome, Column::file) == rows);
}
#endif
