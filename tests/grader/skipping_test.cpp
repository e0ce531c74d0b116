// What is not read in a class, and what is said of it, through the real binary.

#include "knights_tour/grader/platform.hpp"
#include "support/catch.hpp"
#include "support/grading.hpp"

using namespace support;

TEST_CASE("Libraries are skipped, and a folder of another name is not") {
    make_class({"a/node_modules/x/run.txt", "a/venv/site-packages/run.txt", "b/modules/run.txt"});
    CHECK(column_of(grade("who"), Column::runs) == "0; 1");
}

TEST_CASE("Word's lock file is skipped, and a name that only resembles it is not") {
    CHECK(rows_of_class({"ann/run", "bob/run", "~$report.docx", "~cy.docx"}) ==
          "ann/run; bob/run; ~cy.docx");
}

TEST_CASE("A file that is only in iCloud gets an unread row that says to download it") {
    const std::string advice = "the file is only in iCloud; download it";
    make_class({".Dee.txt.icloud", "..DS_Store.icloud", ".icloud", "ann_run.txt", "bob_run.txt"});
    const Outcome outcome = grade("who");
    CHECK(column_of(outcome, Column::verdict) == "unread; ok; ok");
    CHECK_THAT(outcome.out, Has("who/Dee.txt,0,,unread,,,,,\"" + advice));
    CHECK(outcome.code == 2);
    CHECK_THAT(grade("who/.Dee.txt.icloud").out, Has(advice));
    CHECK(column_of(grade("who --exclude Dee.txt"), Column::verdict) == "ok; ok");
}

TEST_CASE("A file in iCloud stays with its student, and shows one in a side folder") {
    make_class({"Rest/Kim_run.txt", "Rest/.Lee.txt.icloud", "ann/run.txt", "ann/.best.txt.icloud",
                "bob.java", ".bob.txt.icloud", "cy/run.txt"});
    const Outcome outcome = grade("who");
    CHECK(lines_of(outcome.out).size() == 6);
    for (const std::string file :
         {"who/Rest/Lee.txt,0,,unread", "not checked: who/ann/best.txt: the file is only in iCloud",
          "download it; joined: who/bob."})
        CHECK_THAT(outcome.out, Has(file));
}

TEST_CASE(
    "The file that the sheet is being written to is skipped and named, unlike an older sheet") {
    const std::string arguments = GENERATE("who", "who/*");
    make_class({"a/run.txt", "b/run.txt", "grades.csv"});
    const Outcome outcome = grade(arguments + " >who/grades.csv");
    CHECK(replaced(outcome.err, "\\", "/") ==
          "knights_tour: who/grades.csv was taken for this command's own output, so it was "
          "skipped\n");
    CHECK(outcome.code == 0);
    const Outcome later = grade(arguments);
    CHECK(column_of(later, Column::runs) == "1; 1; 0");
    CHECK(lines_of(later.err).size() == 1);
    CHECK_THAT(later.err, Has("grades.csv: no run found"));
}

TEST_CASE(
    "The file of messages is skipped too, and the output is read if it is the only argument") {
    make_class({"a/run.txt", "b/run.txt"});
    CHECK(column_of(grade("who 2>who/messages.txt"), Column::runs) == "1; 1");
    CHECK(grade("who/grades.csv >who/grades.csv").err ==
          "knights_tour: who/grades.csv: the file is empty\n");
}

TEST_CASE("A file's number tells it from others unless it is 0 or all ones") {
    CHECK(knights_tour::is_known({0, 1}));
    CHECK_FALSE(knights_tour::is_known({7, 0}));
    CHECK_FALSE(knights_tour::is_known({7, 0xFFFF'FFFF'FFFF'FFFF}));
}

TEST_CASE("A message names each pattern that matched nothing, and no other") {
    make_class({"a/run.txt", "a/notes.md", "a/.git/HEAD", "b/run.txt"});
    CHECK(grade(R"(who --exclude "*.MD" --exclude notes.md --exclude .git)").err.empty());
    const Outcome outcome = grade("who --exclude note.md --exclude notes.md");
    CHECK(outcome.err == "knights_tour: --exclude \"note.md\" matched nothing\n");
    CHECK(outcome.code == 0);
    CHECK_THAT(grade("who --exclude M\u00FCller").err,
               EndsWith("matched nothing. Write * in place of a letter that is not A to Z\n"));
}

TEST_CASE("A pattern that matches only a student's name for a file in a download has matched") {
    make_class({"a_1_20_run.txt", "a_1_21_notes-1.md", "b_2_22_run.txt", "c_3_23_run.txt"});
    const std::string messages = grade("who --exclude notes.md --exclude c_3").err;
    CHECK_THAT(messages, StartsWith("knights_tour: who was taken for a download from Canvas"));
    CHECK(lines_of(messages).size() == 1);
}

#ifdef __linux__
namespace {

/// Makes a link in the class "who" to the teacher's folder, which lies outside it, or to its run.
void link_to_teacher(const std::string& name, const std::string& file = "") {
    write_scratch_file("teacher/run.txt", good_run());
    std::filesystem::create_symlink(scratch_folder() / "teacher" / file,
                                    scratch_folder() / "who" / name);
}

}  // namespace

TEST_CASE("The file in which macOS keeps a folder's icon is skipped, and a plain Icon is not") {
    CHECK(rows_of_class({"Icon", "Icon\r", "ann/run", "bob/run"}) == "Icon; ann/run; bob/run");
}

TEST_CASE("A link in a student's folder lends no run, and the row and a message name it") {
    const std::string file = GENERATE("", "run.txt", "missing", "..");
    make_class({"Eve/Main.java", "ann/Main.java"});
    for (const char* name : {"Eve/docs", "Eve/notes", "Eve/plans"}) link_to_teacher(name, file);
    const Outcome outcome = grade("who");
    CHECK(column_of(outcome, Column::file) == "who/Eve; who/ann");
    CHECK_THAT(outcome.out, Has("only if it is given as an argument: docs, notes, plans\""));
    CHECK_THAT(outcome.err,
               EndsWith("did not follow 3 links inside hand-ins; the first is who/Eve/docs\n"));
}

TEST_CASE("The links of a Python environment do not split their student") {
    make_class({"ann/warnsdorff.py", "ann/corner_run.txt", "ann/venv/lib/x", "bob/notes"});
    std::filesystem::create_symlink("lib", scratch_folder() / "who/ann/venv/lib64");
    CHECK(column_of(grade("who"), Column::file) == "who/ann/corner_run.txt; who/bob");
}

TEST_CASE("A link in a student's place gets an unread row, and is followed as an argument") {
    const std::string file = GENERATE("", "run.txt");
    const std::string tray = GENERATE("", "Late/");
    make_class({"ann/run.txt", tray + "bob/run.txt"});
    link_to_teacher(tray + "dee", file);
    const Outcome outcome = grade("who");
    CHECK_THAT(outcome.out, Has("who/" + tray +
                                "dee,0,,unread,,,,,\"this link was not followed; "
                                "name it as an argument, or copy what it leads to\""));
    CHECK(lines_of(outcome.out).size() == 4);
    CHECK(outcome.code == 2);
    CHECK(column_of(grade("who/ann who/" + tray + "dee"), Column::verdict) == "ok; ok");
}

TEST_CASE("A link keeps its own row beside a file of its name, and a circle of links ends") {
    make_class({"ann_run.txt", "bob_run.txt", "cy_run.txt"});
    std::filesystem::create_symlink(".", scratch_folder() / "who/ann");
    CHECK(column_of(grade("who"), Column::runs) == "0; 1; 1; 1");
}

TEST_CASE("A link in a site's download is not followed either") {
    make_class({"a_1_20_run.txt", "b_2_21_run.txt"});
    link_to_teacher("c_3_22_run.txt", "run.txt");
    const Outcome outcome = grade("who");
    CHECK(column_of(outcome, Column::verdict) == "ok; ok; unread");
    CHECK_THAT(outcome.out, Has("as an argument: c_3_22_run.txt"));
}
#endif
