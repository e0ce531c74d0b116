// Downloads from course sites, and --exclude, through the real binary.

#include "knights_tour/input/words.hpp"
#include "support/catch.hpp"
#include "support/grading.hpp"

using namespace support;

namespace {

/// The students that a class of files without a run is taken for.
std::string students_among(const std::vector<std::string>& names) {
    return rows_of_class(names, "text");
}

}  // namespace

// A line of expected.tsv has the folder, any options, the verdicts, and then each message.
TEST_CASE("Each sample class gets its rows and its messages") {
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
        CHECK(column_of(outcome, Column::verdict) == next_field());
        std::string messages;
        while (!line.empty()) messages += "knights_tour: " + next_field() + '\n';
        CHECK(outcome.err == messages);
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

TEST_CASE("Blackboard's names are grouped in any language if most students have a receipt") {
    const std::string attempt = "_intento_2026-10-01-10-11-12";
    CHECK(students_among({"L_a" + attempt + ".txt", "L_a" + attempt + "_x",
                          "L_b" + attempt + ".txt", "L_c" + attempt + "_x"}) == "L_a; L_b; L_c");
    write_scratch_file("who/L_b" + attempt + ".txt", replaced(good_run(), "\n", "<br />"));
    CHECK(column_of(grade("who"), Column::verdict) == "unread; ok; unread");
}

TEST_CASE("Nothing is grouped unless most entries of a class fit one site") {
    CHECK(students_among({"a_1_2_x", "b_3_4_x", "c", "d"}) == "a_1_2_x; b_3_4_x; c; d");
    CHECK(students_among({"a_1_2_x", "b_3_4_x", "c", "THUMBS.DB", "._a_1_2_x"}) == "a_1; b_3; c");
    CHECK(column_of(grade("who/a_1_2_x who/b_3_4_x"), Column::file) == "who/a_1_2_x; who/b_3_4_x");
}

TEST_CASE("Canvas's blind names and a quiz's names are grouped") {
    CHECK(students_among({"LATE_anon_aBxQ_20_x", "LATE_anon_aBxQ_text.html",
                          "LATE_anon_cDeF_21_x"}) == "LATE_anon_aBxQ; LATE_anon_cDeF");
    CHECK(students_among({"a41_question_77_20_x", "a41_question_77_21_y",
                          "b42_question_77_22_x"}) == "a41_question_77; b42_question_77");
}

TEST_CASE("Canvas's students may share a name, have any letters, and be late the second time") {
    CHECK(students_among({"a_1_20_x", "a_2_21_x", "b_3_22_x"}) == "a_1; a_2; b_3");
    CHECK(students_among({"a_1_20_x", "a_LATE_1_21_x", "b_3_22_x"}) == "a_1; a_LATE_1; b_3");
#ifdef __linux__
    CHECK(students_among({"\u0430_1_20_x", "\u0431_2_21_x"}) == "\u0430_1; \u0431_2");
#endif
}

TEST_CASE("Canvas's numbered groups and students named by number get one row each") {
    const auto [first, second] = GENERATE(table<std::string, std::string>({
        {"labgroup1_4101", "labgroup2_4102"},
        {"labgroup1_101", "labgroup2_LATE_102"},
        {"2250000_4101", "2250001_4102"},
        {"s4410_4101", "s4411_4102"},
        {"s44104101_question_77", "s44114102_question_77"},
        {"22500004101_question_77", "22500014102_question_77"},
    }));
    CAPTURE(first, second);
    std::filesystem::remove_all(scratch_folder() / "teams");
    write_scratch_file("teams/" + first + "_900011_run.txt", good_run());
    write_scratch_file("teams/" + first + "_900021_Tour.java", "class Tour {}");
    write_scratch_file("teams/" + second + "_900012_run.txt", short_run());
    write_scratch_file("teams/" + second + "_900022_Tour.java", "class Tour {}");
    CHECK(column_of(grade("teams"), Column::verdict) == "ok; ok");

    write_scratch_file("teams/" + first + "_900031_README.md", good_run());
    write_scratch_file("teams/" + second + "_900032_README-1.md", good_run());
    CHECK(column_of(grade("teams"), Column::runs) == "2; 2");
    CHECK(column_of(grade("teams --exclude README.md"), Column::runs) == "1; 1");
}

TEST_CASE("Names that only look like a site's get a row each and no notice") {
    using Names = std::vector<std::string>;
    const Names names = GENERATE(values<Names>({
        {"lab_3_1001_a", "lab_3_1002_b", "Lab_3_1003_c"},
        {"lab_3_1001_a", "lab_3_1002_b", "hw_3_1003_c"},
        {"period_1_1001_a", "period_1_1002_b", "Period_2_1003_c"},
        {"2026_10_01_a", "2026_10_02_b", "2026_11_01_c"},
        {"period_1_1001_a", "period_1_1002_b", "period_2_1003_c", "perod_1_1004_d"},
        {"lab_3_1001_run", "lab_3_1002_run", "lab_3_1003_run", "run_2026_10_01"},
        {"9_30_1001_a", "9_30_1002_b", "10_1_1003_c"},
        {"lab3_20261001_1001_a", "lab3_20261001_1002_b", "lab3_20261002_1003_c"},
        {"cs101_2026_1001_a", "cs101_2026_1002_b", "cs102_2026_1003_c"},
        {"lab3_question_1_1001_a", "lab3_question_1_1002_b", "hw3_question_2_1003_c"},
        {"2026-27 - Period 1 - 20260100.txt", "2026-27 - Period 1 - 20260101.txt",
         "2026-27 - Period 2 - 20260102.txt"},
        {"p1_run_2026-10-01-10-11-12_a", "p1_run_2026-10-01-10-11-12_b",
         "p2_run_2026-10-01-10-11-12_c"},
        {"p1_a_2026-10-01-10-11-12.txt", "p1_b_2026-10-01-10-11-12.txt",
         "p2_c_2026-10-01-10-11-12.txt"},
        {"2026-10 - Lab - a 2026", "2026-10 - Lab - b 2026", "2026-11 - Essay - c 2026"},
        {"9-30 - Period 1 - a 2026", "9-30 - Period 1 - b 2026", "10-1 - Period 2 - c 2026"},
    }));
    CAPTURE(names);
    students_among(names);
    const Outcome outcome = grade("who");
    CHECK(outcome.out == grade("who/*").out);
    CHECK(lines_of(outcome.out).size() == names.size() + 1);
    CHECK(outcome.err == grade("who/*").err);
}

TEST_CASE("Brightspace's names are grouped whatever the form of their dates") {
    const std::string date = GENERATE("Sep 2@, 2026 926 PM", "2@ September 2026 21h26",
                                      "2026-09-2@ 2126", "2@.09.2026 2126", "2@ sept. 2026");
    const std::string file = GENERATE("/run.txt", " - run.txt", " - a - 2026 - b.txt");
    const auto on = [&](const char* day) { return " - " + replaced(date, "@", day) + file; };
    CAPTURE(date, file);
    CHECK(students_among({"31-25 - A B-C" + on("4"), "31-25 - A B-C" + on("5"),
                          "32-25 - A B-C" + on("4"), "33-25 - D" + on("4"), "index.html"}) ==
          "31-25 - A B-C; 32-25 - A B-C; 33-25 - D");
}

TEST_CASE("Brightspace's students may be named by number, and send one file many times") {
    std::vector<std::string> names;
    for (const std::string student : {"4101-25 - Group 1", "4102-25 - Group 2"}) {
        for (const char* day : {"1", "2", "3"})
            names.push_back(student + " - Oct " + day + ", 2026 926 PM - run.txt");
    }
    CHECK(students_among(names) == "4101-25 - Group 1; 4102-25 - Group 2");
}

TEST_CASE("Of several attempts the best run counts") {
    write_scratch_file("tries/1-9 - A - Oct 1, 2026 926 PM/run.txt", good_run());
    write_scratch_file("tries/1-9 - A - Oct 2, 2026 926 PM/run.txt", short_run());
    write_scratch_file("tries/2-9 - B - Oct 1, 2026 926 PM/other.txt", short_run());
    CHECK(column_of(grade("tries"), Column::file) ==
          "tries/1-9 - A - Oct 1, 2026 926 PM/run.txt; "
          "tries/2-9 - B - Oct 1, 2026 926 PM/other.txt");
}

TEST_CASE("Grouping is said in one line that is no warning, and naming the entries undoes it") {
    write_scratch_file("my class/a_1_20_run.txt", good_run());
    write_scratch_file("my class/a_1_21_old.txt", short_run());
    write_scratch_file("my class/b_2_22_run.txt", short_run());
    write_scratch_file("my class/c.txt", good_run());
    const Outcome grouped = grade("\"my class\"");
    CHECK(grouped.err ==
          "knights_tour: my class was taken for a download from Canvas, so 3 entries became 2 "
          "students. To get a row for each entry, give the entries as arguments in place of their "
          "folder\n");
    CHECK(grouped.code == 0);
    const Outcome each = grade("\"my class\"/*");
    CHECK(column_of(each, Column::runs) == "1; 1; 1; 1");
    CHECK(each.err.empty());
}

TEST_CASE("A pattern skips a file by the name that its student or the site gave it") {
    for (const std::string name : {"a_1_20_run.txt", "a_1_21_RUN-12.txt", "a_1_22_my_run.txt",
                                   "a_1_23_run-x.txt", "a_1_24_best.txt", "b_2_25_run.txt"})
        write_scratch_file("own/" + name, good_run());
    CHECK(column_of(grade("own --exclude run.txt"), Column::runs) == "3; 0");
    CHECK(column_of(grade("own --exclude run-12.txt"), Column::runs) == "4; 1");
    CHECK(column_of(grade("own --exclude \"*_run.txt\""), Column::runs) == "3; 0");
    CHECK(column_of(grade("own --exclude \"b*\""), Column::runs) == "4");
    CHECK(column_of(grade("own --exclude \"run*\""), Column::runs) == "2; 0");
}

TEST_CASE("Only Canvas is taken to have renamed a file") {
    for (const std::string name :
         {"A_1_assignsubmission_file_run-1.txt", "B_2_assignsubmission_file_run.txt"})
        write_scratch_file("kept/" + name, good_run());
    CHECK(column_of(grade("kept --exclude run.txt"), Column::runs) == "1; 0");
}

TEST_CASE("An exclusion skips files and folders at any depth but never an argument") {
    write_scratch_file("skip/a/deep/Sample.TXT", good_run());
    write_scratch_file("skip/a/old/run.txt", good_run());
    write_scratch_file("skip/a/run.txt", short_run());
    write_scratch_file("skip/old/run.txt", good_run());
    write_scratch_file("skip/z.txt", good_run());
    const std::string patterns = R"( --exclude "sample.*" --exclude "OL?")";
    CHECK(column_of(grade("skip" + patterns), Column::file) == "skip/a/run.txt; skip/z.txt");
    CHECK(column_of(grade("skip/old skip/a/deep/Sample.TXT" + patterns), Column::verdict) ==
          "ok; ok");
    const Outcome refused = grade("skip --exclude a/old");
    CHECK_THAT(refused.err, Has("without a slash, not \"a/old\""));
    CHECK(refused.out.empty());
    CHECK(refused.code == 2);
    CHECK_THAT(run("access.txt 0 0 --exclude a").err, Has("--exclude a is for grading"));
}

TEST_CASE("A row without a run names three files with documents first and counts the rest") {
    for (const std::string name : {"A.class", "B.class", "C.class", "run.odt", "z.pdf"})
        write_scratch_file("open/a/" + name, std::string("PK\0\0x", 5));
    write_scratch_file("open/b/desktop.ini", "text");
    const Outcome outcome = grade("open");
    CHECK_THAT(outcome.out,
               Has("in 5 files; not plain text: run.odt, z.pdf, A.class and 2 more\""));
    CHECK_THAT(outcome.out,
               EndsWith("open/b,0,,unread,,,,,\"no run found; every file in it is skipped\"\r\n"));
}
