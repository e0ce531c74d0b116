// Whose run it is, through the real binary. Each rule is tried on a class with a handout, and on an
// honest class that is much like it.

#include "support/catch.hpp"
#include "support/grading.hpp"

using namespace support;

namespace {

/// The students from `first` up to, but not including, `end`.
struct Students {
    int first = 0;
    int end = 0;
};

/// Gives each of the students a file. An '@' in its name stands for the student's letter, and one
/// in its text for a tour that no other student has.
void hand_in(Students students, const std::string& name, const std::string& text) {
    for (int student = students.first; student < students.end; ++student) {
        const std::string letter(1, static_cast<char>('a' + student));
        write_scratch_file(replaced("who/@/" + name, "@", letter),
                           replaced(text, "@", tour_number(student)));
    }
}

std::string sample() { return "Your output should look like this:\n" + short_run(); }

/// How many runs each student is credited with, as one digit each.
std::string credits(const std::string& arguments = "who") {
    return replaced(column_of(grade(arguments), Column::runs), "; ", "");
}

}  // namespace

TEST_CASE("A run that is common and quoted is a handout's, if five have it or one has another") {
    make_class({});
    hand_in({0, 4}, "README.md", sample());
    CHECK(credits() == "1111");
    hand_in({4, 5}, "README.md", sample());
    CHECK(credits() == "00000");

    make_class({});
    hand_in({0, 3}, "README.md", sample());
    hand_in({0, 1}, "run.txt", "@");
    CHECK(credits() == "100");
}

TEST_CASE("A run that is only common is the students' own") {
    const auto [name, text] = GENERATE(table<std::string, std::string>({
        {"run.txt", sample()},
        {"RUN.OUT", sample()},
        {"run.log", sample()},
        {"run", sample()},
        {"onlinetext.html", sample()},
        {"run.md", short_run()},
        {"run.md", "a b c\n\n" + short_run()},
    }));
    make_class({});
    hand_in({0, 6}, name, text);
    CAPTURE(name, text);
    CHECK(credits() == "111111");
    CHECK(grade("who").err.empty());
}

TEST_CASE("A run that is common and spare is a handout's, also in the student's own file") {
    make_class({});
    hand_in({0, 5}, "run.txt", sample());
    hand_in({0, 2}, "run.txt", sample() + "Paste your run here:\n@");
    CHECK(credits() == "22111");
    hand_in({2, 3}, "run.txt", sample() + "Paste your run here:\n@");
    CHECK(credits() == "11100");
}

TEST_CASE("A run that is quoted and spare is a handout's, and one with either sign alone is not") {
    make_class({});
    hand_in({4, 12}, "run.txt", "@");
    hand_in({0, 5}, "Tour.java", sample());
    CHECK(credits() == "111121111111");
    hand_in({0, 3}, "run.txt", "@");
    CHECK(credits() == "111011111111");

    make_class({});
    hand_in({0, 12}, "run.txt", "@");
    hand_in({0, 5}, "first.txt", sample());
    CHECK(credits() == "222221111111");
}

TEST_CASE("A sample that two students sent back is credited to them") {
    make_class({});
    hand_in({0, 2}, "README.md", sample());
    hand_in({0, 3}, "run.txt", "@");
    CHECK(credits() == "221");
}

TEST_CASE("Copies are compared by their walks and by the letters of their headings") {
    make_class({});
    hand_in({0, 2}, "Tour@.java", "// Name\n/* Sample run 1:\n\n" + good_run());
    hand_in({2, 4}, "Tour@.py", "SAMPLE RUN 2\n" + run("access.txt 0 0 --format moves").out);
    hand_in({4, 5}, "Tour@.java", "My run\n" + good_run());
    CHECK(credits() == "11111");
    hand_in({5, 6}, "Tour@.java", "Sample run\n" + good_run());
    CHECK(credits() == "000010");
}

TEST_CASE("A broken sample is a handout too, but broken runs that differ are not shared") {
    const std::string ragged = replaced(good_run(), "  61 ", " ");
    make_class({});
    hand_in({0, 5}, "README.md", "Sample\n" + ragged);
    CHECK(credits() == "00000");
    hand_in({4, 5}, "README.md", "Sample\n" + replaced(good_run(), "  42 ", " "));
    CHECK(credits() == "11111");
}

TEST_CASE("A student whose program matched the sample keeps that run") {
    make_class({});
    hand_in({0, 6}, "README.md", sample());
    hand_in({0, 2}, "run.txt", sample());
    hand_in({2, 3}, "run.txt", "@");
    hand_in({3, 4}, "Tour.java", sample());
    CHECK(credits() == "111000");
}

TEST_CASE("Where everyone holds a run, a less shared copy makes it a handout") {
    make_class({});
    hand_in({0, 5}, "expected.txt", sample());
    hand_in({0, 3}, "run.txt", sample());
    CHECK(credits() == "11100");
    hand_in({5, 6}, "run.txt", "@");
    CHECK(credits() == "222111");
}

TEST_CASE("A class that all matched the sample keeps its runs, though only most sent it back") {
    make_class({});
    hand_in({0, 8}, "run.txt", short_run());
    hand_in({0, 6}, "README.md", sample());
    CHECK(credits() == "11111111");
}

TEST_CASE("A row tells of the run that was set aside, and one message names each handout") {
    make_class({});
    hand_in({0, 5}, "README.md", sample() + "Or like this:\n" + good_run());
    hand_in({0, 4}, "run.txt", "@");
    hand_in({4, 5}, "run.pdf", "text");
    const Outcome sheet = grade("who");
    CHECK_THAT(sheet.out,
               EndsWith("who/e,0,,unread,,,,,\"no run of their own; the run at line 15 of "
                        "who/e/README.md, which 5 students share, was taken for a handout's; if it "
                        "were theirs, it would be ok: 64 of 64 squares, open; not plain text: "
                        "run.pdf\"\r\n"));
    CHECK(lines_of(sheet.err).size() == 2);
    CHECK_THAT(sheet.err, Has("line 2 of who/a/README.md, which 5 students share"));

    const Outcome lines = run("--check who");
    CHECK_THAT(lines.out, !Has("README") && Has("4 runs: 4 ok"));
    CHECK(lines.err == sheet.err);
    CHECK(lines.code == 2);
}

TEST_CASE("Folders that are arguments are a class, and a file that is an argument is judged") {
    make_class({});
    hand_in({0, 5}, "README.md", sample());
    CHECK(credits("who/*") == "00000");
    CHECK(credits("who/*/README.md") == "11111");
    CHECK(credits("who/a/README.md who/b who/c who/d who/e") == "10000");
}

TEST_CASE("A handout in a flat download is known by the name that the students gave it") {
    make_class({});
    for (const char* name : {"a_1_10_lab.md", "b_2_11_lab-1.md", "c_3_12_LAB-2.md", "a_1_13_r.txt"})
        write_scratch_file(std::string("who/") + name, sample());
    write_scratch_file("who/b_2_14_r.txt", good_run());
    CHECK(credits() == "110");
}
