#include "knights_tour/grader/html.hpp"

#include "support/catch.hpp"
#include "support/layouts.hpp"
#include "support/program.hpp"

using namespace knights_tour;
using namespace support;

namespace {

using Readings = std::vector<std::string>;

/// The rows of a full tour. Each of the eight begins with its line number in a tag.
std::string numbered_lines() { return project_file("tests/samples/misjudged/numbered-lines.html"); }

/// The same rows alone.
std::string plain_lines() {
    return replaced(replaced(project_file("tests/samples/misjudged/tag-in-number.html"), "<b>6</b>",
                             "6"),
                    "<br>", "\n") +
           '\n';
}

}  // namespace

TEST_CASE("A page is read as the text that it shows") {
    const auto [page, text] = GENERATE(table<std::string, std::string>({
        {"a<br>b<BR/>c<br class=x />\nd", "a\nb\nc\nd"},
        {"<p>a</P><div\nid=x>b</div>c</tr>", " a\n b\nc\n"},
        {"a<b>c</b><pre>d</pre><brim>", "a c \nd\n "},
        {"a<div>b</div>c<hr>d<h2>e</h2>f", "a\nb\nc\nd\ne\nf"},
        {"<td><p>a</td><td><div>b</td><tr>c", "  a\t  b\t\nc"},
        {"&#49;&#x32;&#X33;&#0052;&#183;&#150;&#x2502;a&#13;&#10;b", "1234.-|a \nb"},
        {"&quot;&ldquo;&rsquo;&apos;&ndash;&MDASH;&minus;&middot;", "\"\"\"'---."},
        {"&#0;&#xD800;&#99999999999;", "\uFFFD\uFFFD\uFFFD"},
        {"&#; &#x; &#1x; &#-1; &; &lt", "&#; &#x; &#1x; &#-1; &; &lt"},
        {"<ol><li>a</li><li>b</LI>\n</ol>", "  a\n b\n "},
        {"a&#9;b&#32;c&ensp;d&emsp;e", "a b c d e"},
        {"a&nbsp;b&#160;c&#xA0;d", "a b c d"},
        {"&lt;br&gt; &amp;lt; &copy; &", "<br> &lt; &copy; &"},
        {"a < b > c, i<n; j>0, <a <i>", "a < b > c, i<n; j>0, <a  "},
        {"1 <never\n2", "1 <never\n2"},
    }));
    CHECK(readings_of_page(page) == Readings{text});
}

TEST_CASE("A run keeps its verdict in a page") {
    const std::string run_text = project_file("tests/samples/runs/dead-end.txt");
    std::string table = "<table>\n";
    const auto lines = lines_of(run_text);
    for (std::size_t row = 0; row < 8; ++row) {
        table += "<tr>\n";
        for (std::size_t col = 0; col < 8; ++col)
            table += "  <td>" + replaced(lines[row].substr(4 * col, 4), "   0", "") + "</td>\n";
        table += "</tr>\n";
    }
    for (const std::string& page : {"<pre>" + run_text + "</pre>", run_text, table,
                                    replaced(table, "</td>", "</p>\n  </td>")}) {
        write_scratch_file("run.HTM", page);
        CAPTURE(page);
        CHECK_THAT(run("--check run.HTM").out,
                   EndsWith(": ok: 60 of 64 squares, open, no move left\n"));
    }
}

TEST_CASE("A file with the name of a Blackboard receipt is a page, and an uploaded file is not") {
    const std::string between_rows = GENERATE("<br />", "</p><p>", "</li><li>", "</pre><pre>");
    const std::string blank = GENERATE("&nbsp;", "&#9;", "&emsp;");
    const std::string box = replaced(
        replaced(project_file("tests/samples/runs/dead-end.txt"), " ", blank), "\n", between_rows);
    const std::string receipt =
        "Assignment: Lab 3\n\nSubmission Field:\n" + box + "\n\nComments:\n";
    const std::string name = "Lab_a_attempt_2026-10-01-10-11-12";
    write_scratch_file(name + ".txt", receipt);
    write_scratch_file(name + "_run.txt", receipt);
    CAPTURE(receipt);
    CHECK(run("--check " + name + ".txt").out ==
          name + ".txt:4: ok: 60 of 64 squares, open, no move left\n");
    const Outcome uploaded = run("--check " + name + "_run.txt");
    CHECK(uploaded.out.empty());
    CHECK(uploaded.code == 2);
}

TEST_CASE("A tag between two digits is read the way that gives a walk") {
    CHECK(readings_of_page("41 <b>6</b><i>4</i> 53") == Readings{"41  64  53", "41  6 4  53"});
    const std::string rows = plain_lines();
    CHECK(verdicts_on_page(replaced(rows, "26", "<b>2</b>6")) == "ok 64; ");
    CHECK(verdicts_on_page(replaced(rows, "26 23", "<i>26</i><i>23</i>")) == "ok 64; ");
    const std::string cells = replaced(rows, " ", "</span><span>");
    CHECK(verdicts_on_page(cells) == "ok 64; ");
    CHECK(verdicts_on_page(replaced(cells, "62", "63")) == "invalid; ");
}

TEST_CASE("A highlighter's line numbers are glued neither to a row nor to a count") {
    const std::string page = replaced(numbered_lines(), " 64 ", " <b>6</b>4 ");
    CHECK(verdicts_on_page(page + "<span>9</span>64 squares were visited") == "ok 64; ");
    CHECK(verdicts_on_page(page + "<span>9</span>62 squares were visited") == "invalid; ");
    write_scratch_file("broken.html", replaced(page, " 62 ", " 63 "));
    CHECK_THAT(run("--check broken.html").out, Has("invalid: 63 appears twice"));
}

TEST_CASE("Line numbers are parted on three adjacent lines, and nowhere else on the page") {
    const std::string line = "<b>1</b>2\n";
    CHECK(readings_of_page(line + line + "a\n" + line).front() == " 12\n 12\na\n 12\n");
    CHECK(readings_of_page(line + line + '\n' + line + "a\n" + line).front() ==
          " 1 2\n 1 2\n\n 1 2\na\n 12\n");
}

TEST_CASE("A cell of three lines ends its line, and one of two does not") {
    CHECK(readings_of_page("<td>a<br>b<br>c</td><td>d</td>") == Readings{" a\nb\nc\n d\t"});
    CHECK(readings_of_page("<td>a\n\nb</td><td>d</td>") == Readings{" a\n\nb\t d\t"});
}

TEST_CASE("A tag inside a false count does not hide it") {
    CHECK(verdicts_on_page(plain_lines() + "<b>6</b>2 squares were visited") == "invalid; ");
}

TEST_CASE("A line end may be a blank in paragraphs that are a row each, and only there") {
    CHECK(readings_of_page("1 2\n3</p>4\n5 6</div>7\n8\n9<br>").front() == "1 2 3\n4 5 6\n7 8 9\n");
    const std::string grid = "1 2 3\n4 5 6\n7 8 9\n";
    CHECK(readings_of_page(grid + "</p>" + grid + "</p>" + grid) ==
          Readings{grid + '\n' + grid + '\n' + grid});
    CHECK(readings_of_page("<pre>1 2\n3</pre><pre>4\n5 6</pre><pre>7\n8 9</pre>") ==
          Readings{" 1 2\n3\n 4\n5 6\n 7\n8 9\n"});
}

TEST_CASE("Many boards in a row are not taken for the rows of one") {
    const std::string block = GENERATE("<pre>@</pre>", "<p>@</p>");
    std::string page;
    std::string verdicts;
    for (int board = 0; board < 33; ++board) {
        page += replaced(block, "@", plain_lines());
        verdicts += "ok 64; ";
    }
    CHECK(verdicts_on_page(page) == verdicts);
}
