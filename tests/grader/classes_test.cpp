// Which folders are classes and which are students', through the real binary.

#include "support/catch.hpp"
#include "support/grading.hpp"

using namespace support;

namespace {

/// The runs in each row, if the files lie in a side folder beside three plain students.
std::string runs_in_side_folder(const std::string& side, std::vector<std::string> names) {
    for (std::string& name : names) name.insert(0, side);
    names.insert(names.end(), {"xa/run", "xb/run", "xc/run"});
    return runs_of_class(names);
}

}  // namespace

TEST_CASE("A wrapped class gets a row a student, and what lies beside it keeps its row") {
    const std::string wrapper = GENERATE("export/", "submissions/assignment_12_export/");
    const std::string stray = GENERATE("z.csv", "z/log.txt", "z/run.txt");
    make_class({wrapper + "a/run.txt", wrapper + "b/run.txt", wrapper + "c/run.txt",
                wrapper + "d/Tour.java", stray});
    CAPTURE(wrapper, stray);
    CHECK(column_of(grade("who"), Column::runs) ==
          (stray == "z/run.txt" ? "1; 1; 1; 0; 1" : "1; 1; 1; 0; 0"));
    const auto opened = [](const std::string& folder) {
        return "knights_tour: who/" + folder +
               " was taken for a folder of students. If it is one student's, take the best of its "
               "rows\n";
    };
    const std::string no_run_in_file =
        "no run found; expected a grid of move numbers or a list of squares";
    std::string messages = "knights_tour: who/" + wrapper + "d: no run found in 1 file\n";
    if (stray == "z.csv") messages += "knights_tour: who/z.csv: " + no_run_in_file + '\n';
    if (stray == "z/log.txt") messages += "knights_tour: who/z: no run found in 1 file\n";
    if (wrapper != "export/") messages += opened("submissions");
    CHECK(grade("who").err == messages + opened(wrapper.substr(0, wrapper.size() - 1)));
}

TEST_CASE("A folder without a name is opened if what it holds has names") {
    CHECK(rows_of_class({"ann/run", "Late/bob/run", "Late/cy/Tour.java", "Period 3/dee_run.txt"}) ==
          "Late/bob/run; Late/cy; Period 3/dee_run.txt; ann/run");
    CHECK(rows_of_class({"ann/run", "Late/bob.pdf", "Late/cy.pdf"}) ==
          "Late/bob.pdf; Late/cy.pdf; ann/run");
    CHECK(rows_of_class({"ann/run", "Late/bob_run.txt", "Late/Main.java", "Late/access.txt"}) ==
          "Late/Main.java; Late/access.txt; Late/bob_run.txt; ann/run");
    CHECK(rows_of_class({"ann/run", "Late/bob.java", "Late/bob.pdf", "Late/Main.java",
                         "Late/run"}) == "Late/Main.java; Late/bob.java; Late/run; ann/run");
    CHECK(runs_of_class({"Knight/run1.txt", "Knight/run2.txt", "Knight/Square.java", "ann/run"}) ==
          "2; 1");
}

TEST_CASE("A folder without a name is opened if it holds too much for one student") {
    CHECK(runs_of_class({"ann/run", "Late/run1", "Late/run2", "Late/run3", "Late/run4"}) == "4; 1");
    CHECK(runs_of_class({"ann/run", "Late/run1", "Late/run2", "Late/run3", "Late/run4",
                         "Late/run5"}) == "1; 1; 1; 1; 1; 1");
    CHECK(runs_of_class({"export/run1", "export/run2"}) == "1; 1");
    CHECK(runs_of_class({"ann/run", "bob/run", "Late/Best/run", "Late/Best/Main.java",
                         "Late/Key/run", "Late/Key/Main.java"}) == "1; 1; 1; 1");
}

TEST_CASE("A folder with a name is opened if three new names in it have runs") {
    CHECK(runs_of_class({"10a/ann_run", "10a/bob_run", "10a/cy_run", "dee/run"}) == "1; 1; 1; 1");
    CHECK(runs_of_class({"10a/Abgaben/ann/run", "10a/Abgaben/bob/run", "10a/Abgaben/cy/run",
                         "dee/run"}) == "1; 1; 1; 1");
    CHECK(runs_of_class({"ann/corner_run", "ann/edge_run", "ann/ann_run", "ann/horse.py",
                         "dee/run"}) == "3; 1");
}

TEST_CASE("A name recurs if three folders have it, with a run or with other work") {
    CHECK(runs_of_class({"10a/ann/run", "10a/bob/run", "10a/cy/run", "10b/ann/run", "10b/bob/run",
                         "10b/dee/run"}) == "1; 1; 1; 1; 1; 1");
    std::vector<std::string> names;
    for (const std::string student : {"ann", "bob", "cy"})
        names.insert(names.end(),
                     {student + "/Ecke_run", student + "/Bericht.pdf", student + "/Skizze.png"});
    CHECK(runs_of_class(names) == "1; 1; 1");
}

TEST_CASE("A document, an archive or a picture shows a hand-in if its name has a program too") {
    const std::string work = GENERATE(".docx", ".zip", ".PNG", ".jpg");
    const std::string side = GENERATE("Rest/", "10a/Abgaben/");
    CAPTURE(work, side);
    const auto runs_of = [&side](const std::vector<std::string>& names) {
        return runs_in_side_folder(side, names);
    };
    CHECK(runs_of({"kim/Main.java", "kim/run1", "kim/run2", "lee/Main.java", "lee/tour" + work}) ==
          "2; 0; 1; 1; 1");
    CHECK(runs_of({"kim/Main.java", "kim/tour" + work, "lee/Main.java", "lee/tour" + work}) ==
          "0; 0; 1; 1; 1");
    CHECK(runs_of({"kim.java", "kim run (1).txt", "lee.java", "lee" + work}) == "1; 0; 1; 1; 1");
    CHECK(runs_of({"kim.java", "kim_run.txt", "horse" + work, "white" + work, "black" + work}) ==
          "1; 1; 1; 1");
}

TEST_CASE("Two names are enough in a folder that has no program, and work under every name") {
    CHECK(runs_of_class({"Rest/Kim_run.txt", "Rest/Lee_run.txt", "ann/run"}) == "1; 1; 1");
    CHECK(runs_of_class({"Rest/Kim/run.txt", "Rest/Lee/tour.png", "ann/run"}) == "1; 0; 1");
    CHECK(runs_of_class({"Rest/Kim.docx", "Rest/Lee.png", "ann/run"}) == "0; 0; 1");
    CHECK(runs_of_class({"Rest/Kim_run", "Rest/Lee.png", "Rest/run", "ann/run"}) == "1; 0; 1; 1");
    CHECK(runs_of_class({"al/corner_run", "al/edge_run", "al/Main.java", "ann/run"}) == "2; 1");
    CHECK(runs_of_class({"al/corner_run", "al/edge_run", "al/Horse.scala", "ann/run"}) == "2; 1");
}

TEST_CASE("Two named programs show two students, if one has a work and the folder has two") {
    const auto runs_beside = [](const std::vector<std::string>& names) {
        return runs_in_side_folder("Rest/", names);
    };
    CHECK(runs_beside({"Chen.java", "Chen run.txt", "Diaz.java", "Diaz report.pdf"}) ==
          "1; 0; 0; 1; 1; 1");
    CHECK(runs_beside({"Chen/Main.java", "Chen/run1", "Chen/run2", "Diaz/Main.java"}) ==
          "2; 0; 1; 1; 1");
    CHECK(runs_beside({"Chen.java", "Chen run.txt", "Diaz.java"}) == "1; 1; 1; 1");
    CHECK(runs_beside({"Horse.java", "corner run.txt", "Square.java", "report.pdf"}) ==
          "1; 1; 1; 1");
    CHECK(runs_beside({"Horse.java", "Horse run.txt", "corner run.txt"}) == "2; 1; 1; 1");
    CHECK(runs_beside({"Horse.java", "Horse run.txt", "Square.java", "run.txt"}) == "2; 1; 1; 1");
    CHECK(runs_beside({"Horse.java", "Horse run.txt", "Square.java", "plan.pdf", "Main.java"}) ==
          "1; 1; 1; 1");
}

TEST_CASE("A program whose name three folders have shows no student") {
    std::vector<std::string> names{"ann/Horse.java", "ann/Horse run.txt", "ann/Square.java",
                                   "ann/report.pdf", "bob/Square.java",   "bob/run",
                                   "cy/run"};
    CHECK(runs_of_class(names) == "1; 0; 0; 1; 1");
    names.emplace_back("cy/Square.java");
    CHECK(runs_of_class(names) == "1; 1; 1");
}

TEST_CASE("A folder that is named for mailed or late work is opened as a tray is") {
    const auto runs_in = [](const std::string& folder) {
        return runs_of_class({folder + "/Chen.java", folder + "/Chen run.txt",
                              folder + "/Diaz.java", "xa/run", "xb/run"});
    };
    for (const char* side : {"Email", "E-mails", "Emailed", "From email", "Mailed", "MakeUp",
                             "Make-ups", "ABSENT", "Redos", "Resubmitted", "Extensions",
                             "Re-submitted", "Make-up work", "Period 3 makeups"}) {
        CAPTURE(side);
        CHECK(runs_in(side) == "1; 0; 1; 1");
    }
    CHECK(runs_in("Ann redo") == "1; 1; 1");
    CHECK(runs_in("Ann make-up work") == "1; 1; 1");
    CHECK(runs_of_class({"Redo/Main.java", "Redo/run1", "Redo/run2", "xa/run"}) == "2; 1");
}

TEST_CASE("The only student in a side folder keeps one row, and its word joins nobody") {
    CHECK(runs_of_class(
              {"Makeups/Chen.java", "Makeups/Chen run1", "Makeups/Chen run2", "xa/run"}) == "2; 1");
    CHECK(runs_of_class({"Redo/ann/run", "ann/run", "bob run", "bob redo run"}) == "1; 1; 1; 1");
}

TEST_CASE("A student's pictures and papers do not split them, though they sent no program") {
    CHECK(runs_of_class({"al/run.txt", "al/plan.docx", "al/images/horse.png", "ann/run"}) ==
          "1; 1");
    const std::string title = GENERATE("Screenshot 2026-03-04 at 10.15.1@ AM", "Screenshot (@)",
                                       "Screenshot_20260304-10151@", "IMG_123@");
    const auto picture = [&title](const char* digit) {
        return replaced(title, "@", digit) + ".png";
    };
    CHECK(runs_of_class({"al/" + picture("1"), "al/" + picture("2"), "ann/run"}) == "0; 1");
    CHECK(runs_of_class({"Late/" + picture("1"), "Late/" + picture("2"), "ann/run"}) == "0; 0; 1");
}

TEST_CASE("Excluding a file neither splits its student nor closes its side folder") {
    make_class({"Rest/Kim_run", "Rest/Lee_run", "Rest/list", "al/Main.java", "al/corner_run",
                "al/edge_run", "ann/run"});
    CHECK(column_of(grade("who --exclude Main.java --exclude list"), Column::runs) == "1; 1; 2; 1");
}

TEST_CASE(
    "Two names are enough if no student stands beside the folder, or if both have a program") {
    CHECK(runs_of_class({"Abgaben/ann_run", "Abgaben/bob_run", "notes"}) == "1; 1; 0");
    CHECK(runs_of_class({"10a/ann_run", "10a/bob_run", "10b/cy_run", "10b/dee_run"}) ==
          "1; 1; 1; 1");
    CHECK(runs_of_class({"Rest/ann/run", "Rest/ann/Main.java", "Rest/bob/run", "Rest/bob/Main.java",
                         "cy/run"}) == "1; 1; 1");
    CHECK(runs_of_class({"ann/Versuch 1/run", "ann/Versuch 1/Main.java", "ann/Versuch 2/run",
                         "ann/Versuch 2/Main.java", "cy/run"}) == "2; 1");
}

TEST_CASE("Named runs beside one program are one student's, if as many students stand beside it") {
    std::vector<std::string> names{"a/Main.java",  "a/corner_run", "a/edge_run",
                                   "a/centre_run", "b/run",        "c/run"};
    CHECK(runs_of_class(names) == "0; 1; 1; 1; 1; 1");
    names.emplace_back("d/run");
    CHECK(runs_of_class(names) == "3; 1; 1; 1");
}

TEST_CASE("A folder with more names in it than beside it is opened, whatever the names") {
    std::vector<std::string> alike;
    std::vector<std::string> screenshots{"Abgaben/ann/run", "Abgaben/bob/Main.java"};
    for (const std::string number : {"01", "02", "03", "04"}) {
        alike.insert(alike.end(),
                     {"7a/" + number + "/run", "7b/" + number + "/run", "7c/" + number + "/run"});
        screenshots.push_back("Abgaben/" + number + "/Main.java");
    }
    CHECK(runs_of_class(alike) == "4; 4; 4");
    alike.insert(alike.end(), {"7a/05/run", "7b/05/run", "7c/05/run"});
    CHECK(runs_of_class(alike) == "1; 1; 1; 1; 1; 1; 1; 1; 1; 1; 1; 1; 1; 1; 1");
    CHECK(runs_of_class(screenshots) == "0; 0; 0; 0; 1; 0");
}

TEST_CASE("A student's own folder is one hand-in, and gets advice only if it falls short") {
    make_class({"src/Tour.java", "src/Square.java", "access.txt", "README.md",
                "build/Debug/run.txt", "run2.txt"});
    const Outcome outcome = run("--check who/.");
    CHECK_THAT(outcome.out, Has("2 runs: 2 ok"));
    CHECK(outcome.err == "knights_tour: who/. was taken for one student's folder\n");
    CHECK(outcome.code == 0);
    write_scratch_file("who/run2.txt", project_file("tests/samples/runs/not-a-move.txt"));
    CHECK_THAT(run("--check who/.").err, Has("one student's folder. To get a row for each entry"));
}

TEST_CASE("A project with many screenshots is one hand-in") {
    const std::string title =
        GENERATE("screenshot@", "images/run@", "Screenshot 2026-03-04 10151@");
    std::vector<std::string> names{"Main.java", "run.txt"};
    for (const char* digit : {"1", "2", "3", "4", "5", "6", "7", "8"})
        names.push_back(replaced(title, "@", digit) + ".png");
    make_class(names, "text");
    write_scratch_file("who/run.txt", good_run());
    CHECK(grade("who/.").err == "knights_tour: who/. was taken for one student's folder\n");
}

TEST_CASE("A folder that lacks one sign of a student's own is a class") {
    CHECK(runs_of_class({"Main.java", "run1", "run2", "run3", "run4"}) == "4");
    CHECK(runs_of_class({"Main.java", "run1", "run2", "run3", "run4", "run5"}) ==
          "0; 1; 1; 1; 1; 1");
    CHECK(runs_of_class({"access.txt", "run1", "run2"}) == "0; 1; 1");
    CHECK(runs_of_class({"Main.java", "ann.pdf", "bob.pdf", "run"}) == "0; 0; 0; 1");
    CHECK(runs_of_class({"Main.java", "README", "access.txt", "x/ann_run", "x/bob_run"}) ==
          "0; 0; 0; 1; 1");
    CHECK(runs_of_class({"Main.java", "README", "access.txt", "b/run", "b/Main.java",
                         "c/Main.java"}) == "0; 0; 0; 1; 0");
}

TEST_CASE("One student with many files stays one row") {
    std::vector<std::string> names{"b/run.txt"};
    for (int start = 10; start < 74; ++start) names.push_back("a/run" + std::to_string(start));
    make_class(names);
    CHECK(column_of(grade("who"), Column::runs) == "64; 1");
    CHECK(grade("who").err.empty());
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

TEST_CASE("A download among students' folders is a class, and one name like a site's is not") {
    CHECK(runs_of_class({"a/run.txt", "b/run.txt", "c/a_1_20_run", "c/b_2_21_run"}) ==
          "1; 1; 1; 1");
    CHECK(runs_of_class({"a/run.txt", "b/run.txt", "c/a_1_20_run", "c/a_1_21_run",
                         "c/a_1_22.java"}) == "1; 1; 2");
}

TEST_CASE("A tray in a download is opened, and a site's folder for a student is not") {
    CHECK(runs_of_class({"Late/ann_run", "Late/bob_run", "submission_900/x_run",
                         "submission_900/y_run", "submission_900/z_run", "submission_901/run"}) ==
          "1; 1; 3; 1");
}

TEST_CASE("Several arguments are read as the entries of a class are") {
    make_class({"P1/a/run.txt", "P1/b/run.txt", "P2/a_1_20_run", "P2/a_1_21_run2", "P2/b_2_22_run",
                "cy/run1", "cy/run2"});
    CHECK(column_of(grade("who/P1 who/P2/ who/cy"), Column::runs) == "1; 1; 2; 1; 2");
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
