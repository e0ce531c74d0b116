#include "knights_tour/grader/html.hpp"

#include "support/catch.hpp"
#include "support/program.hpp"

using namespace knights_tour;
using namespace support;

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
    CHECK(text_shown_by(page) == text);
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
    CHECK_THAT(run("--check " + name + "_run.txt").out, !Has(": ok: "));
}

TEST_CASE("A tag does not split a number, unless tags are all that parts the numbers") {
    CHECK(text_shown_by("41 <b>6</b><i>4</i> 53") == "41  64  53");
    CHECK(text_shown_by("<i>1</i><i>16</i><i>27</i>") == " 1 16 27 ");
}

TEST_CASE("A line end is a blank in paragraphs that are a row each, and only there") {
    CHECK(text_shown_by("1 2\n3</p>4\n5 6</div>7\n8\n9<br>") == "1 2 3\n4 5 6\n7 8 9\n");
    const std::string grid = "1 2 3\n4 5 6\n7 8 9\n";
    CHECK(text_shown_by(grid + "</p>" + grid + "</p>" + grid) == grid + '\n' + grid + '\n' + grid);
}
