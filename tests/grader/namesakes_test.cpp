// Which files and folders are joined into one student, through the real binary.

#include "support/catch.hpp"
#include "support/grading.hpp"

using namespace support;

namespace {

/// The runs in each row of a class that has these entries, and three more students behind them.
std::string runs_among_others(std::vector<std::string> names) {
    names.insert(names.end(), {"xa.pdf", "xb.pdf", "xc.pdf"});
    const std::string runs = runs_of_class(names);
    CHECK_THAT(runs, EndsWith("; 0; 0; 0"));
    return runs.substr(0, runs.size() - std::string("; 0; 0; 0").size());
}

}  // namespace

TEST_CASE("Loose files of one name are one student, and join a folder of that name") {
    CHECK(runs_among_others({"AnnLee_run2.txt", "ann lee KnightsTour.java", "annlee/run.txt"}) ==
          "2");
    CHECK(runs_among_others({"code/ann.java", "output/ann_run.txt"}) == "1");
    CHECK(runs_among_others({"ann_kim_run.txt", "ann_lee_run.txt"}) == "1; 1");
}

TEST_CASE("A name needs a letter or three digits") {
    CHECK(runs_among_others({"101_run.txt", "101_Main.java"}) == "1");
    CHECK(runs_among_others({"12_run.txt", "12_run_best.txt"}) == "1; 1");
    CHECK(runs_among_others({"run(1).txt", "best_run(1).txt"}) == "1; 1");
    CHECK(runs_among_others({"run1.txt", "run2.txt"}) == "1; 1");
}

TEST_CASE("A word that most entries have, or most files of one kind, is nobody's name") {
    CHECK(runs_of_class({"CS101_run1.txt", "CS101_run2.txt", "CS101_run3.txt", "notes"}) ==
          "1; 1; 1; 0");
    CHECK(runs_of_class({"CS101_ann_run.txt", "CS101_bob_run.txt", "CS101_cy_run.txt",
                         "ann.java"}) == "1; 1; 1");
    CHECK(runs_of_class({"a_Springer.java", "b_Springer.java", "c_Springer.java", "a_run.txt",
                         "b_run.txt", "c_run.txt"}) == "1; 1; 1");
}

TEST_CASE("Namesakes stay apart in different periods, and not in different trays") {
    CHECK(runs_among_others({"Period 1/ann_run", "Period 1/b", "Period 2/ann_run", "Period 2/c"}) ==
          "1; 0; 1; 0");
    CHECK(runs_among_others({"period1_ann_run", "period2_ann_run"}) == "1; 1");
    CHECK(runs_among_others({"Late/ann_run", "On time/ann_run"}) == "2");
}

TEST_CASE("A period parts namesakes however it is written, and a try does not") {
    CHECK(runs_among_others({"ann_3rd_period_run", "ann_4th_period_run"}) == "1; 1");
    CHECK(runs_among_others({"ann_3rd_period_run", "ann_p3_run"}) == "2");
    CHECK(runs_among_others({"ann_3rd_run", "ann_4th_run"}) == "2");
}

TEST_CASE("A file that names no period joins the only one named, if that lacks its kind of file") {
    CHECK(runs_among_others({"ann.java", "ann_3rd_period_run.txt"}) == "1");
    CHECK(runs_among_others({"ann_p3_run.txt", "ann_run.txt"}) == "1; 1");
    CHECK(runs_among_others({"ann.java", "ann_p3_run.txt", "ann_p4_run.txt"}) == "0; 1; 1");
}

TEST_CASE("A copy's number parts namesakes only if they may be two students' like files") {
    CHECK(runs_among_others({"Khan run (1).txt", "Khan.java"}) == "1");
    CHECK(runs_among_others({"Khan run (1).txt", "Khan.pdf"}) == "1");
    CHECK(runs_among_others({"Khan run (1).txt", "Khan run.txt", "Khan.java"}) == "2");
    CHECK(runs_among_others({"Chess run (1).txt", "Chess run.txt"}) == "1; 1");
    CHECK(runs_of_class({"Abgaben/Ecke run.txt", "Abgaben/Ecke run (1).txt", "ann/run"}) ==
          "1; 1; 1");
}

#ifdef __linux__
TEST_CASE("Names in an older code page are told apart, and joined, by their bytes") {
    // These are Anna, Inna, Nina and Liza in Windows-1251.
    CHECK(runs_of_class({"\xC0\xED\xED\xE0_run.txt", "\xC8\xED\xED\xE0_run.txt",
                         "\xCD\xE8\xED\xE0_run.txt", "\xCB\xE8\xE7\xE0_run.txt",
                         "\xCB\xE8\xE7\xE0.java"}) == "1; 1; 1; 1");
    // In code page 866, Sanya and Tanya differ in a byte that is a quote in Windows-1252.
    CHECK(runs_of_class({"\x91\xA0\xAD\xEF_run.txt", "\x92\xA0\xAD\xEF_run.txt", "a_run.txt",
                         "b_run.txt"}) == "1; 1; 1; 1");
}
#endif

TEST_CASE("Two folders join only if they are spelled alike") {
    CHECK(runs_among_others({"autograded/ann/run", "submitted/ann/run"}) == "2");
    CHECK(runs_among_others({"Jo Best/run", "Jo Key/run", "jo_run.txt"}) == "1; 1; 1");
}

TEST_CASE("The row names all that was joined, and files as arguments stay apart") {
    make_class({"ann.java", "ann_run.txt", "bob.java", "bob.pdf", "cy_run.txt"});
    const Outcome outcome = grade("who");
    CHECK_THAT(outcome.out, Has("64 squares, open; joined: who/ann.java, who/ann_run.txt\"\r\n"));
    CHECK_THAT(outcome.out,
               Has("who/bob.java,0,,unread,,,,,\"no run found in 2 files; not plain text: "
                   "bob.pdf; joined: who/bob.java, who/bob.pdf\"\r\n"));
    CHECK(column_of(grade("who/*"), Column::runs) == "0; 1; 0; 0; 1");
}

TEST_CASE("A message lists the joins in which several parts have runs, and counts the others") {
    const std::string routine = " were joined by name. Each row of the sheet names its parts\n";
    make_class({"ann.java", "ann_run.txt", "bob/run1", "bob/run2", "bob.java", "cy_run.txt"});
    CHECK(grade("who").err == "knights_tour: the files of 2 students" + routine);
    write_scratch_file("who/ann_run2.txt", short_run());
    CHECK_THAT(grade("who").err,
               StartsWith("knights_tour: each line below was joined") &&
                   EndsWith("\n  who/ann.java, who/ann_run.txt, who/ann_run2.txt\n"
                            "knights_tour: the files of 1 more student" +
                            routine));
}

TEST_CASE("A part that has only a handout's run does not put its join on the list") {
    make_class({"ann_run.txt", "bob_run.txt", "cy_run.txt"});
    for (const std::string name : {"ann", "bob"})
        write_scratch_file("who/" + name + ".java", "/* Sample run:\n" + short_run());
    CHECK_THAT(grade("who").err, StartsWith("knights_tour: the files of 2 students were joined"));
}
