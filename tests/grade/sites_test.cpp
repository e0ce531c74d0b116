// Downloads from course sites, --exclude, and the warnings about a class, through the real binary.

#include "knights_tour/input/words.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

using namespace support;

namespace {

std::string good_run() { return project_file("data/run-output.txt"); }
std::string short_run() { return project_file("tests/samples/runs/dead-end.txt"); }

/// One column of the sheet, with "; " between the rows. No field before it may hold a comma.
std::string column_of(const Outcome& outcome, int column) {
    std::string fields;
    const auto rows = lines_of(outcome.out);
    for (std::size_t at = 1; at < rows.size(); ++at) {
        std::string_view row = rows[at];
        for (int skipped = 0; skipped < column; ++skipped) knights_tour::take_until(',', row);
        fields.append(at > 1 ? "; " : "").append(knights_tour::take_until(',', row));
    }
    return fields;
}

Outcome grade(const std::string& arguments) {
    return run("--check --size 8 --format csv " + arguments);
}

/// The students that a class of files without a run is taken for.
std::string students_among(const std::vector<std::string>& names) {
    std::filesystem::remove_all(scratch_folder() / "who");
    for (const std::string& name : names) write_scratch_file("who/" + name, "text");
    return replaced(column_of(grade("who"), 0), "who/", "");
}

}  // namespace

TEST_CASE("Each sample class gets its rows and only the warning listed for it") {
    const std::string classes = "tests/samples/classes/";
    copy_to_scratch(classes);
    const auto lines = lines_of(project_file(classes + "expected.tsv"));
    CHECK(lines.size() == 9);
    for (std::string_view line : lines) {
        const auto next_field = [&line] {
            const std::string field(knights_tour::take_until('\t', line));
            return field == "-" ? "" : field;
        };
        const std::string folder = next_field();
        CAPTURE(folder);
        const Outcome outcome = grade(folder + ' ' + next_field());
        CHECK(column_of(outcome, 3) == next_field());
        const std::string warning = next_field();
        CHECK_THAT(outcome.err, Has(warning));
        CHECK((outcome.err.find("warning") == std::string::npos) == warning.empty());
    }
}

TEST_CASE("A group is named by the part that its site gave it") {
    CHECK(students_among({"a_1_20_run_3_4_b.txt", "a_1_21_x", "b_LATE_2_text.html",
                          "c_d_3_link.html", "notes"}) == "a_1; b_LATE_2; c_d_3; notes");
    CHECK(students_among({"anon_3aBxQ_20_run_3_4_b", "anon_3aBxQ_21_x", "anon_LATE_12345_22_x"}) ==
          "anon_3aBxQ; anon_LATE_12345");
    CHECK(students_among({"A B_7_assignsubmission_file_/x", "A B_7_assignsubmission_onlinetext/x",
                          "A B_8_assignsubmission_file_run_1_2_x"}) == "A B_7; A B_8");
    CHECK(students_among({"L_3_4_a_attempt_2026-10-01-10-11-12.txt",
                          "L_3_4_a_attempt_2026-10-02-10-11-12_x",
                          "L_3_4_b_attempt_2026-10-01-10-11-12_x"}) == "L_3_4_a; L_3_4_b");
}

TEST_CASE("Nothing is grouped unless most entries of a class fit one site") {
    CHECK(students_among({"a_1_2_x", "b_3_4_x", "c", "d"}) == "a_1_2_x; b_3_4_x; c; d");
    CHECK(students_among({"a_1_2_x", "b_3_4_x", "c", "THUMBS.DB", "._a_1_2_x"}) == "a_1; b_3; c");
    CHECK(column_of(grade("who/a_1_2_x who/b_3_4_x"), 0) == "who/a_1_2_x; who/b_3_4_x");
}

TEST_CASE("An exclusion skips files and folders at any depth but never an argument") {
    write_scratch_file("skip/a/deep/Sample.TXT", good_run());
    write_scratch_file("skip/a/old/run.txt", good_run());
    write_scratch_file("skip/a/run.txt", short_run());
    write_scratch_file("skip/old/run.txt", good_run());
    write_scratch_file("skip/z.txt", good_run());
    const std::string patterns = R"( --exclude "sample.*" --exclude "OL?")";
    CHECK(column_of(grade("skip" + patterns), 0) == "skip/a/run.txt; skip/z.txt");
    CHECK(column_of(grade("skip/old skip/a/deep/Sample.TXT" + patterns), 3) == "ok; ok");
    CHECK_THAT(grade("skip --exclude a/old").err, Has("\"a/old\" skips nothing"));
    CHECK_THAT(run("access.txt 0 0 --exclude a").err, Has("--exclude a is for grading"));
}

TEST_CASE("A handout in a flat download gets an exclusion that works and loses no student") {
    for (const std::string student : {"a_1_10", "b_2_20", "c_3_30"})
        write_scratch_file("flat/" + student + "_Lab $3.md", good_run());
    write_scratch_file("flat/a_1_11_run.txt", short_run());
    const std::string advice = "--exclude \"*_Lab ?3.md\"";
    CHECK(grade("flat").err ==
          "knights_tour: warning: 3 of 3 students have the same file with a run. If it is the "
          "handout, add " +
              advice + '\n');
    CHECK(column_of(grade("flat " + advice), 3) == "ok; unread; unread");
    CHECK(column_of(grade("flat --exclude \"b*\""), 1) == "2; 1");
}

TEST_CASE("A handout is the same bytes in the folders of more than half of the students") {
    write_scratch_file("half/a/lab.md", good_run());
    write_scratch_file("half/a/more/lab.md", good_run());
    write_scratch_file("half/b/lab.md", good_run() + '\n');
    write_scratch_file("half/c/lab.md", good_run());
    write_scratch_file("half/d.txt", good_run());
    CHECK(grade("half").err.empty());
    CHECK(grade("half/a").err.empty());
    write_scratch_file("half/e/a-copy.txt", good_run());
    CHECK_THAT(grade("half").err, Has("3 of 5 students") && EndsWith("--exclude lab.md\n"));
    CHECK(grade("half").code == 0);
}

TEST_CASE("A class that holds one folder is warned of and one that holds one file is not") {
    write_scratch_file("zip/export/a/run.txt", good_run());
    write_scratch_file("zip/__MACOSX/export/x", "text");
    CHECK_THAT(grade("zip").err, Has("check zip/export instead"));
    CHECK(grade("zip").code == 0);
    CHECK(grade("zip/export/a").err.empty());
}

TEST_CASE("A row without a run names three files with documents first and counts the rest") {
    for (const std::string name : {"A.class", "B.class", "C.class", "run.odt", "z.pdf"})
        write_scratch_file("open/a/" + name, std::string("PK\0\0x", 5));
    write_scratch_file("open/b/desktop.ini", "text");
    const Outcome outcome = grade("open");
    CHECK_THAT(outcome.out,
               Has("in 5 files; not plain text: run.odt, z.pdf, A.class and 2 more\""));
    CHECK_THAT(outcome.out, Has("no run found; every file in it is skipped") && !Has("empty"));
}
