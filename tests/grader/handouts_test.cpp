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

/// Seven words, of which none is a label.
std::string passage() { return "My own solution\nprints this very board:\n"; }

/// A line that no other student has.
std::string signature_of(int student) {
    return "// Name: " + std::string(3, static_cast<char>('a' + student)) + '\n';
}

/// Two runs below one label, with no words between or below them.
std::string two_bare_samples() {
    return replaced("Sample\n" + good_run() + tour_number(9), "64 squares were visited", "");
}

/// How many runs each student is credited with, as one digit each.
std::string credits(const std::string& arguments = "who") {
    return replaced(column_of(grade(arguments), Column::runs), "; ", "");
}

/// The letters of the students whose rows say that their run may be the sample.
std::string doubted_in(const Outcome& sheet) {
    std::string doubted;
    for (const std::string& row : lines_of(sheet.out)) {
        if (row.find("it may be the teacher's sample") != std::string::npos) doubted += row[4];
    }
    return doubted;
}

}  // namespace

TEST_CASE("A labelled run is a handout's in two hand-ins, and not in one") {
    const auto [name, above] = GENERATE(table<std::string, std::string>({
        {"lab.txt", "Your output should look like this:\n"},
        {"Tour.java", "// BEISPIELAUSGABE\nab\ncd\n\nef\ngh\n"},
        {"ExpectedOutput.txt", ""},
        {"examples/1.txt", ""},
    }));
    CAPTURE(name);
    make_class({});
    hand_in({2, 3}, "run.txt", "@");
    hand_in({0, 1}, name, above + short_run());
    CHECK(credits() == "11");
    hand_in({1, 2}, name, above + short_run());
    CHECK(credits() == "001");
}

TEST_CASE(
    "A folder within a hand-in is a label however the class is kept, and its own name is not") {
    const auto [folder, other_file] = GENERATE(table<std::string, std::string>({
        {"@ Sample", "@ Sample/Tour.java"},
        {"Sample_@_assignsubmission_file", "Sample_@_assignsubmission_onlinetext/text.html"},
        {"@ Sample", "@ Main.java"},
        {"@ Sample", "@ Tour.java"},
    }));
    const auto [path, expected] =
        GENERATE(table<std::string, std::string>({{"/examples/1.txt", "000"}, {"/1.txt", "111"}}));
    make_class({});
    for (const std::string student : {"101", "102", "103"}) {
        write_scratch_file("who/" + replaced(folder + path, "@", student), short_run());
        write_scratch_file("who/" + replaced(other_file, "@", student), "text");
    }
    CAPTURE(folder, other_file, path);
    CHECK(credits() == expected);
}

TEST_CASE("A label reaches five lines down, and not past a run") {
    const auto [name, above] = GENERATE(table<std::string, std::string>({
        {"lab.txt", "Sample\nab\ncd\nef\ngh\nij\n"},
        {"lab.txt", "Unexpected result:\n"},
        {"org/example/Tour.java", ""},
    }));
    make_class({});
    hand_in({0, 2}, name, above + short_run());
    CHECK(credits() == "11");
    hand_in({0, 2}, name, sample() + "Mine:\n" + good_run());
    CHECK(credits() == "11");
}

TEST_CASE("A run in the same passage is a handout's in five hand-ins, or in three with another") {
    make_class({});
    hand_in({0, 4}, "Tour.java", passage() + short_run());
    CHECK(credits() == "1111");
    hand_in({4, 5}, "Tour.java", passage() + short_run());
    CHECK(credits() == "00000");

    make_class({});
    hand_in({0, 3}, "@.java", passage() + short_run());
    hand_in({0, 2}, "run.txt", "@");
    CHECK(credits() == "110");
}

TEST_CASE("What students write above a passage does not hide it") {
    make_class({});
    for (int student = 0; student < 5; ++student)
        hand_in({student, student + 1}, "Tour.java",
                signature_of(student) + passage() + short_run());
    CHECK(credits() == "00000");
}

TEST_CASE("Three who mostly have a rarer walk need only the same nearest line of four words") {
    const auto [heading, holders, with_other_run, expected] =
        GENERATE(table<std::string, int, int, std::string>({
            {"Print it like this:", 3, 2, "110"},
            {"Print like this:", 3, 2, "221"},
            {"Put it like this:", 3, 2, "221"},
            {"Print it like this:", 3, 1, "211"},
            {"Print it like this:", 2, 2, "22"},
        }));
    make_class({});
    for (int student = 0; student < holders; ++student)
        hand_in({student, student + 1}, "@.java",
                signature_of(student) + heading + '\n' + short_run());
    hand_in({0, with_other_run}, "run.txt", "@");
    CAPTURE(heading, holders, with_other_run);
    CHECK(credits() == expected);
}

TEST_CASE("Three who mostly have a rarer walk need the same passage if its last line is brief") {
    make_class({});
    hand_in({0, 3}, "@.java", passage() + "Output:\n" + short_run());
    hand_in({0, 2}, "run.txt", "@");
    CHECK(credits() == "110");
}

TEST_CASE("A sentence that stands above students' own runs too is no handout's") {
    const std::string heading = "The tour from this square:\n";
    make_class({});
    hand_in({0, 4}, "@.txt", heading + short_run() + "Again:\n@");
    CHECK(credits() == "1111");
    hand_in({4, 6}, "@.txt", heading + '@');
    CHECK(credits() == "222211");
    make_class({});
    hand_in({0, 4}, "@.txt", heading + short_run() + heading + '@');
    CHECK(credits() == "2222");
}

TEST_CASE("Fewer than seven words are no passage, and nor is a request for the run") {
    const std::string name = GENERATE("run.txt", "Tour.java", "textoenlinea.html");
    const std::string above =
        GENERATE_COPY(passage().substr(3), passage() + "Paste it here:\n", std::string());
    make_class({});
    hand_in({0, 6}, name, above + short_run());
    CAPTURE(name, above);
    CHECK(credits() == "111111");
    CHECK(grade("who").err.empty());
}

TEST_CASE("A passage takes seven words in source code, and twelve in any other file") {
    const auto [name, more_words, expected] =
        GENERATE(table<std::string, std::string, std::string>({
            {"Tour.java", "", "00000"},
            {"run.txt", "", "11111"},
            {"run.txt", "Enter the starting row: 1\n", "11111"},
            {"run.txt", "Enter the starting row, please: 1\n", "00000"},
        }));
    make_class({});
    hand_in({0, 5}, name, more_words + passage() + short_run());
    CAPTURE(name, more_words);
    CHECK(credits() == expected);
}

TEST_CASE("A row says if its run may be a sample that others replaced") {
    const std::string label = "Replace this sample with your own run\n";
    make_class({});
    hand_in({0, 3}, "README.md", label + short_run());
    hand_in({3, 6}, "README.md", label + '@');
    hand_in({2, 3}, "run.txt", "@");
    hand_in({6, 8}, "run.txt", "Mine:\n" + short_run());
    const Outcome sheet = grade("who");
    CHECK(column_of(sheet, Column::verdict) == "ok; ok; ok; ok; ok; ok; ok; ok");
    CHECK(doubted_in(sheet) == "ab");
}

TEST_CASE("A row says if its run may be a sample that has too brief a heading to be set aside") {
    const auto [heading, holders, with_other_run, expected] =
        GENERATE(table<std::string, int, int, std::string>({
            {"Output:", 3, 2, "c"},
            {"Output:", 3, 1, ""},
            {"Output:", 2, 1, ""},
            {"Paste here:", 3, 2, ""},
        }));
    make_class({});
    hand_in({0, holders}, "@.java", "Knight\n" + heading + '\n' + short_run());
    hand_in({0, with_other_run}, "run.txt", "@");
    const Outcome sheet = grade("who");
    CAPTURE(heading, holders, with_other_run);
    CHECK(column_of(sheet, Column::verdict) == (holders == 3 ? "ok; ok; ok" : "ok; ok"));
    CHECK(doubted_in(sheet) == expected);
}

TEST_CASE("A run is not doubted below a brief heading that students give their own runs too") {
    make_class({});
    hand_in({0, 3}, "@.txt", "Output:\n" + short_run());
    hand_in({0, 2}, "run.txt", "Output:\n@");
    CHECK(credits() == "221");
    CHECK(doubted_in(grade("who")).empty());
}

TEST_CASE("A line below which a student has only their own run is a place for students' runs") {
    const std::string above = GENERATE_COPY(passage(), std::string("Sample run:\n"));
    make_class({});
    hand_in({0, 6}, "Tour.java", above + short_run());
    hand_in({5, 6}, "Tour.java", above + short_run() + '@');
    CHECK(credits() == "000001");
    hand_in({5, 6}, "Tour.java", above + '@');
    CHECK(credits() == "111111");
}

TEST_CASE("A pair's walk makes a passage a place for students' runs, but not a label") {
    make_class({});
    hand_in({0, 5}, "Tour.java", passage() + short_run());
    hand_in({5, 7}, "Tour.java", passage() + good_run());
    CHECK(credits() == "1111111");
    hand_in({0, 5}, "Tour.java", "Sample run:\n" + short_run());
    hand_in({5, 7}, "Tour.java", "Sample run:\n" + good_run());
    CHECK(credits() == "0000000");
}

TEST_CASE("One who writes over the sample does not give it to those with a run elsewhere") {
    make_class({});
    hand_in({0, 4}, "README.md", sample());
    hand_in({4, 5}, "README.md", "Your output should look like this:\n@");
    hand_in({0, 2}, "run.txt", "@");
    CHECK(credits() == "22111");
    hand_in({2, 3}, "run.txt", "@");
    CHECK(credits() == "11101");
}

TEST_CASE("The same file is a handout if most have it, and most of those another walk") {
    make_class({});
    hand_in({0, 4}, "demo.txt", short_run());
    hand_in({0, 2}, "run.txt", "@");
    CHECK(credits() == "2211");
    hand_in({2, 3}, "run.txt", "@");
    CHECK(credits() == "1110");
    hand_in({4, 8}, "run.txt", "@");
    CHECK(credits() == "22211111");
}

TEST_CASE("Files of one name are no handout if one differs, or if the other walk is as common") {
    make_class({});
    hand_in({0, 5}, "first.txt", short_run());
    hand_in({0, 5}, "second.txt", good_run());
    CHECK(credits() == "22222");
    hand_in({0, 5}, "second.txt", "@");
    hand_in({4, 5}, "first.txt", good_run());
    CHECK(credits() == "22222");
}

TEST_CASE("A sample that lost its label is known by its nearest line") {
    make_class({});
    hand_in({0, 2}, "README.md", "An example\nOutput:\n" + short_run());
    hand_in({2, 3}, "notes.md", "Output:\n" + short_run());
    hand_in({3, 4}, "run.txt", "My run:\n" + short_run());
    CHECK(credits() == "0001");
    hand_in({4, 5}, "run.txt", "Output:\n@");
    hand_in({5, 6}, "README.md", "Output:\n" + short_run());
    CHECK(credits() == "001110");
}

TEST_CASE("A student who sent the sample back keeps an equal run elsewhere") {
    make_class({});
    hand_in({0, 4}, "README.md", "An example\nOutput:\n" + short_run());
    hand_in({0, 1}, "run.txt", "Output:\n" + short_run());
    hand_in({1, 2}, "README.md", "An example\nOutput:\n" + short_run() + "Mine:\n" + short_run());
    hand_in({0, 4}, "best.txt", "@");
    CHECK(credits() == "2211");
}

TEST_CASE("A place that begins with two of a handout's runs is the handout's to its end") {
    const std::string two = two_bare_samples();
    make_class({});
    hand_in({0, 3}, "README.md", two);
    hand_in({1, 2}, "README.md", two + '@');
    hand_in({2, 3}, "README.md", two + "Mine:\n@");
    CHECK(credits() == "001");
}

TEST_CASE("The rest of a place is the students' if they differ in it, also where some agree") {
    make_class({});
    hand_in({0, 3}, "README.md", two_bare_samples() + '@');
    hand_in({3, 4}, "README.md", two_bare_samples());
    CHECK(credits() == "1110");
    hand_in({4, 7}, "README.md", two_bare_samples() + short_run());
    CHECK(credits() == "1110111");
}

TEST_CASE("One who writes over the last of three samples does not give it to the others") {
    make_class({});
    hand_in({0, 3}, "README.md", two_bare_samples() + short_run());
    hand_in({3, 4}, "README.md", two_bare_samples() + '@');
    CHECK(credits() == "0001");
}

TEST_CASE("Copies are compared by their walks and by the letters of their headings") {
    make_class({});
    hand_in({0, 1}, "Tour@.java", "// Name\n/* Sample run 1:\n\n" + good_run());
    hand_in({1, 2}, "Tour@.py", "SAMPLE RUN 2\n" + run("access.txt 0 0 --format moves").out);
    hand_in({2, 3}, "Tour@.java", "Sample of mine\n" + good_run());
    CHECK(credits() == "001");
}

TEST_CASE("A broken sample is a handout too, but broken runs that differ are not shared") {
    make_class({});
    hand_in({0, 2}, "README.md", "Sample\n" + replaced(good_run(), "  61 ", " "));
    CHECK(credits() == "00");
    hand_in({1, 2}, "README.md", "Sample\n" + replaced(good_run(), "  42 ", " "));
    CHECK(credits() == "11");
}

TEST_CASE("A row with a run says so if a better one was set aside") {
    make_class({});
    hand_in({0, 2}, "README.md", "Sample\n" + good_run());
    hand_in({0, 1}, "run.txt", short_run());
    hand_in({1, 2}, "run.txt", "@");
    const auto rows = lines_of(grade("who").out);
    CHECK_THAT(rows.at(1),
               Has("; a better run was set aside: the run at line 4 of who/a/README.md"));
    CHECK_THAT(rows.at(2), !Has("set aside"));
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

TEST_CASE("A sheet sets handouts aside among arguments too, and each file keeps its row") {
    make_class({});
    hand_in({0, 5}, "README.md", sample());
    CHECK(credits("who/*") == "00000");
    CHECK(credits("who/*/README.md") == "00000");
    CHECK(credits("who/a/README.md who/b who/c who/d who/e") == "00000");
    hand_in({0, 1}, "run.txt", "@");
    CHECK(credits("who/a/README.md who/a/run.txt who/b/README.md") == "010");
}

TEST_CASE("A file that is given alone, or without --format, has all its runs judged") {
    make_class({});
    hand_in({0, 5}, "README.md", sample());
    CHECK_THAT(grade("who").err, Has("give its file alone, or as an argument without --format"));
    CHECK(credits("who/a/README.md") == "1");
    CHECK_THAT(run("--check who/*/README.md").out,
               EndsWith("5 runs: 5 ok, 0 off-rule, 0 invalid\n"));
}

TEST_CASE("A handout in a flat download is known by the name that the students gave it") {
    make_class({});
    for (const char* name : {"a_1_10_lab.md", "b_2_11_lab-1.md", "c_3_12_LAB-2.md"})
        write_scratch_file(std::string("who/") + name, short_run());
    write_scratch_file("who/a_1_13_r.txt", tour_number(0));
    write_scratch_file("who/b_2_14_r.txt", good_run());
    CHECK(credits() == "110");
}
