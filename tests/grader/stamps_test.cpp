// Which loose files are joined by the full name in their titles, through the real binary.

#include "support/catch.hpp"
#include "support/grading.hpp"

using namespace support;

namespace {

using FileNames = std::vector<std::string>;

/// Two students' runs, which show two stamps. '@' stands for the name in `form`, and '$' for "run".
FileNames with_two_runs(FileNames names, const std::string& form = "$ - @") {
    for (const char* student : {"Xia Wu", "Yan Ito"})
        names.push_back(replaced(replaced(form, "@", student), "$", "run") + ".txt");
    return names;
}

/// The parts of each row that was joined, with "; " between the rows.
std::string joins_in(const FileNames& names) {
    make_class(names);
    const std::string lead = "; joined: ";
    std::string joins;
    for (const std::string& row : lines_of(grade("who").out)) {
        if (row.find(lead) == std::string::npos) continue;
        const std::string parts = row.substr(row.find(lead) + lead.size());
        joins += (joins.empty() ? "" : "; ") + parts.substr(0, parts.find('"'));
    }
    return replaced(joins, "who/", "");
}

}  // namespace

TEST_CASE("Files with one stamp are one student's, in each of the three forms") {
    const std::string form =
        GENERATE("$ - @", "Lab - $ - @", "@ - $", "@ - Lab - $", "@_$", "@_my_$");
    const auto title = [&form](const char* rest) {
        return replaced(replaced(form, "@", "Ann Kim"), "$", rest);
    };
    CAPTURE(form);
    CHECK(joins_in(with_two_runs({title("Horse") + ".java", title("run") + ".txt"}, form)) ==
          title("Horse") + ".java, " + title("run") + ".txt");
}

TEST_CASE("A stamp joins its other spellings, and a folder of its name") {
    CHECK(joins_in(
              with_two_runs({"Ann Kim/Main.java", "Horse - annkim.java", "run - Ann Kim.txt"})) ==
          "Ann Kim, Horse - annkim.java, run - Ann Kim.txt");
}

TEST_CASE("A stamp is shown only by a full name with a blank, beside a rest without a name") {
    const auto joins_of = [](const std::string& stamp, const std::string& rest) {
        return joins_in(with_two_runs(
            {"Horse - " + stamp + ".java", rest + " - " + stamp + ".txt", "run - Zoe Roy.txt"}));
    };
    CHECK(joins_of("Ann Kim", "run") == "Horse - Ann Kim.java, run - Ann Kim.txt");
    CHECK(joins_of("AnnKim", "run").empty());
    CHECK(joins_of("Kim final", "run").empty());
    CHECK(joins_of("Ann Kim", "corner run").empty());
}

TEST_CASE("A form fits only if three stamps are shown, and over half of all in their place") {
    FileNames names{"Horse - Ann Kim.java", "run - Ann Kim.txt"};
    CHECK(joins_in({names[0], names[1], "run - Xia Wu.txt", "run - Xia Wu (1).txt"}).empty());
    names.insert(names.end(), {"bo.pdf", "cy.pdf", "dee/run.txt"});
    CHECK(joins_in(with_two_runs(names)) == "Horse - Ann Kim.java, run - Ann Kim.txt");
    names.emplace_back("eve.pdf");
    CHECK(joins_in(with_two_runs(names)).empty());
}

TEST_CASE("Students who write their names on the other side are not joined by their titles") {
    CHECK(joins_in(with_two_runs({"Ann Kim - Horse Solver.java", "Bo Lee - Horse Solver.java",
                                  "run - Zoe Roy.txt"}))
              .empty());
}

TEST_CASE("Periods and copy numbers part two students with one stamp") {
    const std::string first = "Horse - Ann Kim p3.java";
    CHECK(joins_in(with_two_runs({first, "run - Ann Kim p3.txt", "run - Ann Kim p4.txt"})) ==
          first + ", run - Ann Kim p3.txt");
    CHECK(
        joins_in(with_two_runs({"Horse - Ann Kim (1).java", "Pony - Ann Kim.java",
                                "run - Ann Kim (1).txt", "run - Ann Kim.txt"})) ==
        "Horse - Ann Kim (1).java, run - Ann Kim (1).txt; Pony - Ann Kim.java, run - Ann Kim.txt");
}

TEST_CASE("Works of different names stay apart, though they have one stamp") {
    const std::string other = GENERATE("Ben Lee run - Ann Kim.txt", "Ben Lee - Ann Kim.docx",
                                       "Ben Lee - Ann Kim.png", ".Ben Lee - Ann Kim.txt.icloud");
    CAPTURE(other);
    CHECK(joins_in(with_two_runs({other, "Horse - Ann Kim.java", "run - Ann Kim.txt",
                                  "run - Zoe Roy.txt", "run - Vic Paz.txt"})) ==
          "Horse - Ann Kim.java, run - Ann Kim.txt");
}

TEST_CASE("A student's only work joins their stamp, whatever it is called") {
    CHECK(joins_in(with_two_runs({"Corner run - Ann Kim.txt", "Main - Ann Kim.java"})) ==
          "Corner run - Ann Kim.txt, Main - Ann Kim.java");
}

TEST_CASE(
    "A word of the course is no name beside a stamp, and a busy student's name is no such word") {
    CHECK(joins_in(
              with_two_runs({"CS101 run - Ann Kim.txt", "Horse - Ann Kim.java"}, "CS101 $ - @")) ==
          "CS101 run - Ann Kim.txt, Horse - Ann Kim.java");
    CHECK(runs_of_class(with_two_runs(
              {"Horse - Ann Kim.java", "Pony - Ann Kim.java", "run - Ann Kim.txt"})) == "1; 1; 1");
}

TEST_CASE("A word of the course does not make a full name of a program's title") {
    CHECK(joins_in({"Ann Ito - CS101 Main.java", "Ann Ito - CS101 best run.txt",
                    "Dee Roy - CS101 Horse.java", "Dee Roy - CS101 Pony.java",
                    "Dee Roy - CS101 run.txt"}) ==
          "Ann Ito - CS101 Main.java, Ann Ito - CS101 best run.txt");
}
