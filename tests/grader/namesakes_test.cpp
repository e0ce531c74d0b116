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
