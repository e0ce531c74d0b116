// Which folders are classes and which are students', through the real binary.

#include "support/catch.hpp"
#include "support/grading.hpp"

using namespace support;

TEST_CASE("A wrapped class gets a row a student, and what lies beside it keeps its row") {
    const std::string wrapper = GENERATE("export/", "submissions/assignment_12_export/");
    const std::string stray = GENERATE("z.csv", "z/log.txt", "z/run.txt");
    make_class({wrapper + "a/run.txt", wrapper + "b/run.txt", wrapper + "c/run.txt",
                wrapper + "d/Tour.java", stray});
    CAPTURE(wrapper, stray);
    CHECK(column_of(grade("who"), Column::runs) ==
          (stray == "z/run.txt" ? "1; 1; 1; 0; 1" : "1; 1; 1; 0; 0"));
    CHECK_THAT(grade("who").err, Has("export was taken for a class") && !Has("warning"));
}

TEST_CASE("Periods are classes, also a small one, and a late student beside them is not") {
    std::vector<std::string> names{"3/x/run.txt", "3/y/run.txt", "3/z/Tour.java", "late/run.txt",
                                   "late/Tour.java"};
    for (const std::string period : {"0", "1", "2"}) {
        for (const char* student : {"a", "b", "c", "d", "e", "f"})
            names.push_back(replaced("@/" + (student + period) + "/run.txt", "@", period));
    }
    const std::string rows = rows_of_class(names);
    CHECK_THAT(rows, StartsWith("0/a0/run.txt; 0/b0/run.txt; ") &&
                         EndsWith("2/f2/run.txt; 3/x/run.txt; 3/y/run.txt; 3/z; late/run.txt"));
}

TEST_CASE("One student with many files stays one row") {
    std::vector<std::string> names{"b/run.txt"};
    for (int start = 10; start < 74; ++start) names.push_back("a/run" + std::to_string(start));
    make_class(names);
    CHECK(column_of(grade("who"), Column::runs) == "64; 1");
    CHECK_THAT(grade("who").err, !Has("class"));
}

TEST_CASE("Files that every student names alike make nobody a class") {
    make_class({"a/run1", "a/run2", "a/run3", "b/run1", "b/run2", "b/run3"});
    CHECK(column_of(grade("who"), Column::runs) == "3; 3");
}

TEST_CASE("The only student with runs is no class") {
    make_class({"a/run1", "a/run2", "a/Tour.java", "b/tour.pdf", "c/tour.pdf"});
    CHECK(column_of(grade("who"), Column::runs) == "2; 0; 0");
    CHECK(rows_of_class({"a/out/run.txt", "a/src/Tour.java"}) == "a/out/run.txt");
}

TEST_CASE("A wrapped download is a class however few runs it has") {
    CHECK(rows_of_class({"x/y/a_1_20_t.pdf", "x/y/b_2_21_t.pdf"}) == "x/y/a_1; x/y/b_2");
    CHECK(rows_of_class({"x/submission_900/run.txt", "x/submission_901/t.pdf"}) ==
          "x/submission_900/run.txt; x/submission_901");
}

TEST_CASE("A download among students' folders is a class, and a student's lookalike is not") {
    std::vector<std::string> names{"a/run.txt", "b/run.txt", "c/a_1_20_run", "c/b_2_21_run"};
    make_class(names);
    CHECK(column_of(grade("who"), Column::runs) == "1; 1; 2");
    names.insert(names.end(), {"c/c_3_22_run", "c/d_4_23_run"});
    make_class(names);
    CHECK(column_of(grade("who"), Column::runs) == "1; 1; 1; 1; 1; 1");
}

TEST_CASE("Of several arguments each is one hand-in, unless it has a site's names in it") {
    make_class({"1/a/run.txt", "1/b/run.txt", "2/a_1_20_run", "2/a_1_21_run2", "2/b_2_22_run"});
    CHECK(column_of(grade("who/1 who/2"), Column::runs) == "2; 2; 1");
}

TEST_CASE("A site's own file gets no row, and a message says that it was not read") {
    const auto [own, first, second] = GENERATE(table<std::string, std::string, std::string>({
        {"index.html", "397063-25 - A - Oct 1, 2026 926 PM/run", "397064-25 - B - Oct 1, 2026/run"},
        {"index.html", "397063-2557369 - Full-Name/run", "397064-2557369 - Other-Name/run"},
        {"submission_metadata.yml", "submission_900/run", "submission_901/run"},
        {"submission_metadata.csv", "submission_1/run", "submission_2/run"},
    }));
    make_class({first, second});
    write_scratch_file("who/" + own, good_run());
    const Outcome outcome = grade("who");
    CHECK(column_of(outcome, Column::runs) == "1; 1");
    CHECK_THAT(outcome.err, Has(own + " is the site's own file, so it was not read"));
    CHECK(outcome.code == 0);
}

TEST_CASE("A student's own index page is read") {
    make_class({"397063-2557369 - A/10-1 - notes", "397064-2557369 - B/run"});
    write_scratch_file("who/397063-2557369 - A/index.html", good_run());
    CHECK(column_of(grade("who"), Column::runs) == "1; 1");
    make_class({"a/run", "b/run"});
    write_scratch_file("who/index.html", good_run());
    CHECK(column_of(grade("who"), Column::runs) == "1; 1; 1");
}

TEST_CASE("Libraries are skipped, and a folder of another name is not") {
    make_class({"a/node_modules/x/run.txt", "a/venv/site-packages/run.txt", "b/modules/run.txt"});
    CHECK(column_of(grade("who"), Column::runs) == "0; 1");
}

#ifdef __linux__
TEST_CASE("The file that the sheet is being written to is skipped, and an older sheet is not") {
    make_class({"a/run.txt", "b/run.txt"});
    CHECK(grade("who >who/grades.csv 2>who/messages.txt").code == 0);
    CHECK(column_of(grade("who"), Column::runs) == "1; 1; 0; 0");
}
#endif
