// The grade sheet and the other options of --check, through the real binary.

#include <algorithm>

#include "support/catch.hpp"
#include "support/program.hpp"
#include "support/referee.hpp"

using namespace support;

namespace {

/// The rows below the header.
std::vector<std::string> sheet_for(const std::string& files) {
    std::vector<std::string> rows =
        lines_of(replaced(run("--check --format csv " + files).out, "\r", ""));
    REQUIRE(rows.at(0) == "file,runs,line,verdict,visited,board,cause,same_as,details");
    rows.erase(rows.begin());
    return rows;
}

std::string sample_run(const std::string& name) {
    return project_file("tests/samples/runs/" + name + ".txt") + "\n\n";
}

/// A walk on 8x8 as a list, in one of its eight turned or mirrored forms.
std::string image_of(const referee::Walk& walk, int form) {
    std::string list;
    for (referee::Cell cell : walk) {
        if (form % 2 == 1) cell.row = 7 - cell.row;
        if (form / 2 % 2 == 1) cell.col = 7 - cell.col;
        if (form / 4 == 1) std::swap(cell.row, cell.col);
        list += std::to_string(cell.row) + ',' + std::to_string(cell.col) + '\n';
    }
    return list;
}

}  // namespace

TEST_CASE("The sheet has one row for each file in the order given") {
    const auto rows =
        sheet_for("lab-layout.txt none.txt never-reduced.txt access.txt number-twice.txt");
    REQUIRE(rows.size() == 5);
    CHECK(rows[0] == R"(lab-layout.txt,1,3,ok,64,8x8,,,"64 of 64 squares, open")");
    CHECK_THAT(rows[1], StartsWith("none.txt,0,,unread,,,,,no such file"));
    CHECK_THAT(rows[2], StartsWith("never-reduced.txt,1,1,off-rule,64,8x8,never-reduced,,\""));
    CHECK_THAT(rows[3], StartsWith("access.txt,0,,unread,,,,,\"no run found"));
    CHECK_THAT(rows[4], StartsWith("number-twice.txt,1,1,invalid,,8x8,,,\"62 appears twice"));
}

TEST_CASE("The sheet exits as the lines do") {
    const auto [files, code] = GENERATE(table<std::string, int>(
        {{"dead-end.txt", 0}, {"runs-in-source.txt", 1}, {"none.txt dead-end.txt", 2}}));
    CHECK(run("--check --format csv " + files).code == code);
    CHECK(run("--check " + files).code == code);
}

TEST_CASE("A row describes the legal run with the most squares and of equals the one that is ok") {
    const auto [first, second, best] = GENERATE(table<std::string, std::string, std::string>({
        {"never-reduced", "lab-layout", ",ok,64,"},
        {"dead-end", "stops-early", ",off-rule,63,"},
        {"not-a-move", "dead-end", ",ok,60,"},
        {"framed-6x6", "list-5x5", ",ok,36,"},
    }));
    for (const std::string& text :
         {sample_run(first) + sample_run(second), sample_run(second) + sample_run(first)}) {
        write_scratch_file("two.txt", text);
        CHECK_THAT(sheet_for("two.txt").at(0), StartsWith("two.txt,2,") && Has(best));
    }
}

TEST_CASE("The same walk is found turned or mirrored and is named by its first file") {
    referee::Walk walk = referee::walk_in(referee::read_grid(run("access.txt 1 2").out));
    std::string files;
    for (int form = 0; form < 8; ++form) {
        write_scratch_file("form" + std::to_string(form), image_of(walk, form));
        files += " form" + std::to_string(form);
    }
    std::reverse(walk.begin(), walk.end());
    write_scratch_file("backwards", image_of(walk, 0));
    const auto rows = sheet_for("lab-layout.txt backwards" + files);
    REQUIRE(rows.size() == 10);
    for (std::size_t row = 0; row < rows.size(); ++row)
        CHECK_THAT(rows[row], Has(row < 3 ? ",,\"64 of" : ",form0,\"64 of"));
}

TEST_CASE("The same moves from another square are another walk") {
    write_scratch_file("here", "0,0 1,2 2,4 3,6 5,5");
    write_scratch_file("there", "1,0 2,2 3,4 4,6 6,5");
    CHECK_THAT(sheet_for("here there").at(1), Has("off-rule,5,8x8,,,"));
}

TEST_CASE("A row ends with the invalid runs that its best run would hide") {
    write_scratch_file("three.txt", sample_run("never-reduced") + sample_run("not-a-move") +
                                        sample_run("number-twice"));
    CHECK_THAT(sheet_for("three.txt").at(0),
               Has(",off-rule,64,") && EndsWith("; 2 invalid runs, the first at line 11\""));
    CHECK_THAT(sheet_for("not-a-move.txt").at(0), !Has("invalid run"));
}

TEST_CASE("An ok row tells off-rule runs and legal runs on another board from invalid ones") {
    write_scratch_file("four.txt", sample_run("lab-layout") + sample_run("never-reduced") +
                                       sample_run("framed-6x6") + sample_run("not-a-move"));
    CHECK_THAT(sheet_for("four.txt --size 8").at(0),
               EndsWith("open; 1 off-rule run, the first at line 15; 1 run on another board, the "
                        "first at line 26; 1 invalid run, the first at line 36\""));
    CHECK(sheet_for("four.txt") == sheet_for("four.txt --size 8"));
}

TEST_CASE("A row shows the run on the board that most students use, or in a tie on the lab's") {
    write_scratch_file("both.txt", sample_run("framed-6x6") + sample_run("not-a-move"));
    for (const char* files :
         {"both.txt", "both.txt dead-end.txt", "both.txt dead-end.txt framed-6x6.txt"})
        CHECK_THAT(sheet_for(files).at(0),
                   Has(",invalid,,8x8,") && Has("1 run on another board, the first at line 2"));
    CHECK_THAT(sheet_for("both.txt framed-6x6.txt").at(0), Has(",ok,36,") && Has("1 invalid run"));
    CHECK_THAT(sheet_for("framed-6x6.txt dead-end.txt lab-layout.txt").at(0), Has(",ok,36,"));
}

TEST_CASE("A row that is not ok names the documents and archives that were not read") {
    for (const auto& [student, sample] : {std::pair("a", "never-reduced"), {"b", "dead-end"}}) {
        const std::string folder = std::string("papers/") + student + '/';
        write_scratch_file(folder + "old.txt", sample_run(sample));
        for (const char* name : {"Tour.class", "all.7z", "final.docx"})
            write_scratch_file(folder + name, std::string("PK\0\0x", 5));
    }
    const auto rows = sheet_for("papers");
    CHECK_THAT(rows.at(0), Has(",off-rule,") && EndsWith("; not plain text: all.7z, final.docx\""));
    CHECK_THAT(rows.at(1), Has(",ok,") && !Has("not plain text"));
}

TEST_CASE("The sheet for Excel is the same after a byte-order mark") {
    const std::string command = "--check dead-end.txt none.txt --format ";
    const Outcome excel = run(command + "excel");
    CHECK(excel.out == "\xEF\xBB\xBF" + run(command + "csv").out);
    CHECK(excel.code == 2);
}

TEST_CASE("A row says so if a part of its file could not be read") {
    write_scratch_file("part.txt",
                       sample_run("lab-layout") + replaced(sample_run("dead-end"), "  ", ""));
    CHECK_THAT(sheet_for("part.txt").at(0), Has(",ok,64,") && Has("; not checked: line "));
}

#ifdef __linux__
TEST_CASE("Names stay text in the sheet and lines end as RFC 4180 asks") {
    const auto [name, field] = GENERATE(table<std::string, std::string>({
        {"=1+1", "'=1+1"},
        {"+1", "'+1"},
        {"-x", "'-x"},
        {"@A1", "'@A1"},
        {" =1", "' =1"},
        {"\uFF1D1", "'\uFF1D1"},
        {"\uFF0B1", "'\uFF0B1"},
        {" \uFF0D1", "' \uFF0D1"},
        {"a;\uFF20x", "\"a;'\uFF20x\""},
        {"\uFF21\uFF1D1", "\uFF21\uFF1D1"},
        {"a,b", R"("a,b")"},
        {"a;=1+1;.txt", R"("a;'=1+1;.txt")"},
        {"a; @1;-2;+3;", R"("a;' @1;'-2;'+3;")"},
        {"a;\"=1", R"("a;'""=1")"},
        {"a;b=1", R"("a;b=1")"},
        {"a\"b", R"("a""b")"},
        {"a\nb", "a\\x0ab"},
        {"M\u00FCller", "M\u00FCller"},
    }));
    write_scratch_file(name, sample_run("dead-end"));
    CHECK_THAT(run("--check --format csv -- '" + name + "' dead-end.txt").out,
               Has("details\r\n" + field + ",1,1,ok,") && Has(",8x8,," + field + ",\"60 of") &&
                   EndsWith("\"\r\n"));
}
#endif

TEST_CASE("A required size makes a run on another board invalid") {
    const Outcome outcome = run("--check - --size 8", run("--size 7 0 0").out);
    CHECK(outcome.code == 1);
    CHECK(outcome.out == "<stdin>:3: invalid: the board is 7x7, not 8x8\n");
    CHECK(run("--check lab-layout.txt --size 8").code == 0);
}

TEST_CASE("A required size is the board of a list") {
    const std::string list = run("--size 5 0 0 --format moves").out;
    CHECK_THAT(run("--check -", list).out, Has("ok: 25 of 25"));
    CHECK_THAT(run("--check - --size 8", list).out, Has("off-rule: 25 of 64"));
    CHECK_THAT(run("--check - --size 4", list).out, Has("invalid"));
}

TEST_CASE("A legal run is explained as our own tours are") {
    const std::string command = GENERATE("access.txt 0 0", "access.txt 5 4 --ties first");
    const std::string own = run(command + " --explain").out;
    CHECK_THAT(run("--check - --explain", run(command).out).out,
               StartsWith(own.substr(0, own.find("\n\n")) + "\n\n<stdin>:3: ok"));
    CHECK_THAT(run("--check never-reduced.txt --explain").out,
               Has("\n13   2,1  0,2  LEAVES THE RULE"));
    CHECK_THAT(lines_of(run("--check closed-from-zero.txt --explain").out).at(1), StartsWith("1 "));
    CHECK(run("--check not-a-move.txt --explain").out == run("--check not-a-move.txt").out);
}

TEST_CASE("A verdict and its explanation name squares as the run does, or as --notation says") {
    const auto [start, square] = GENERATE(table<std::string, std::string>({
        {"0 3 --notation zero", "row 0, column 4"},
        {"1 4 --notation one", "row 1, column 5"},
        {"d3 --notation chess", "e3"},
    }));
    const std::string format = GENERATE("", " --format moves");
    const std::string repaired = run("--size 3x8 " + start + format).out;
    CHECK_THAT(run("--check -", repaired).out, Has("move 4 takes " + square + " ("));
    CHECK_THAT(run("--check - --notation zero", repaired).out, Has("takes row 0, column 4 ("));
    CHECK(run("--check - --explain", repaired).out ==
          run("--check - --explain " + start.substr(start.find("--")), repaired).out);
}

TEST_CASE("Each run in a file is named by its own labels") {
    const std::string runs = run("--size 3x8 1 4 --notation one").out + run("--size 3x8 d3").out;
    CHECK_THAT(run("--check -", runs).out, Has("takes row 1, column 5 (") && Has("takes e3 ("));
}

TEST_CASE("A chess list on a board with too many columns for letters is named from 0") {
    CHECK_THAT(run("--check - --size 30", run("access.txt a1 --format moves").out).out,
               Has("off-rule: 64 of 900") && Has("row "));
}
