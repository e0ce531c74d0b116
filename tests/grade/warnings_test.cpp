// The warnings about a class, and what comes of following them, through the real binary.

#include "support/catch.hpp"
#include "support/grading.hpp"

using namespace support;

namespace {

/// The option that the last warning ends with.
std::string advice_in(const Outcome& outcome) {
    const std::string last = lines_of(outcome.err).back();
    return last.substr(last.rfind("--exclude"));
}

}  // namespace

TEST_CASE("A handout is the same walk under the same name for more than half of the students") {
    write_scratch_file("half/a/lab.md", "Name: A\n" + good_run());
    write_scratch_file("half/a/more/lab.md", good_run());
    write_scratch_file("half/b/LAB.md", replaced(good_run(), "\n", "\r\n"));
    write_scratch_file("half/c/lab.md", short_run());
    write_scratch_file("half/d/run.txt", good_run());
    CHECK(grade("half").err.empty());
    CHECK(grade("half/a").err.empty());
    write_scratch_file("half/e/lab.md", short_run() + run("access.txt 0 0 --format moves").out);
    CHECK(grade("half").err ==
          "knights_tour: warning: 3 of 5 students have the same walk in a file of the same name. "
          "Did you hand that file out? If so, to skip the whole file for every student, add "
          "--exclude lab.md\n");
    CHECK(grade("half").code == 0);
}

TEST_CASE("A handout gets one warning, also if it shows two runs or a broken one") {
    const std::string handout =
        GENERATE(good_run() + short_run(), project_file("tests/samples/runs/not-a-move.txt"));
    write_scratch_file("one/a/lab.md", "A\n" + handout);
    write_scratch_file("one/b/lab.md", "B\n" + handout);
    const Outcome outcome = grade("one");
    CHECK(lines_of(outcome.err).size() == 1);
    CHECK(advice_in(outcome) == "--exclude lab.md");
}

TEST_CASE("The advice for Canvas skips each renamed copy of the handout, and no other file") {
    const auto [first, second, advice] = GENERATE(table<std::string, std::string, std::string>({
        {"README.md", "README-1.md", "README.md"},
        {"README-2.md", "readme-3.md", "README.md"},
        {"lab-3-1.md", "lab-3.md", "lab-3.md"},
        {"README", "README-1", "README"},
        {"Lab $3.md", "Lab $3-1.md", "\"Lab ?3.md\""},
    }));
    std::filesystem::remove_all(scratch_folder() / "flat");
    write_scratch_file("flat/a_1_10_" + first, good_run());
    write_scratch_file("flat/a_1_11_my_" + first, short_run());
    write_scratch_file("flat/b_2_20_" + second, good_run());
    write_scratch_file("flat/c_3_30_" + second, good_run());
    write_scratch_file("flat/c_3_31_lab-4.md", short_run());
    CHECK(advice_in(grade("flat")) == "--exclude " + advice);
    const Outcome outcome = grade("flat --exclude " + advice);
    CHECK(column_of(outcome, Column::runs) == "1; 0; 1");
    CHECK_THAT(outcome.err, !Has("warning"));
}

TEST_CASE("A class that holds one folder is warned of and one that holds one file is not") {
    write_scratch_file("zip/export/a/run.txt", good_run());
    write_scratch_file("zip/__MACOSX/export/x", "text");
    CHECK_THAT(grade("zip").err, EndsWith("check zip/export instead\n"));
    CHECK(grade("zip").code == 0);
    CHECK(grade("zip/export/a").err.empty());
}

TEST_CASE("Only a run or a second folder silences the warning about a wrapping folder") {
    write_scratch_file("stray/export/a/run.txt", good_run());
    write_scratch_file("stray/archive.zip", std::string("PK\3\4\0\0", 6));
    CHECK_THAT(grade("stray > stray/grades.csv").err, EndsWith("check stray/export instead\n"));
    CHECK_THAT(grade("stray").err, EndsWith("check stray/export instead\n"));
    const std::string other = GENERATE("a.txt", "z.txt", "z/notes.txt");
    write_scratch_file("stray/" + other, other == "z/notes.txt" ? "text" : short_run());
    CHECK_THAT(grade("stray").err, !Has("warning"));
    std::filesystem::remove_all(scratch_folder() / "stray");
}

TEST_CASE("A download that is still zipped gets the advice to unzip it, whatever its size") {
    const std::size_t size = GENERATE(100U, 17U << 20);
    write_scratch_file("submissions.zip", "PK\3\4" + std::string(size, '\0'));
    const Outcome outcome = run("--check submissions.zip");
    CHECK_THAT(outcome.err, Has("submissions.zip: ") && Has("unzip it"));
    CHECK(outcome.code == 2);
}
