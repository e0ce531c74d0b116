#include "input/html.hpp"

#include "support/catch.hpp"
#include "support/program.hpp"

using namespace knights_tour;
using namespace support;

TEST_CASE("A page is read as the text that it shows") {
    const auto [page, text] = GENERATE(table<std::string, std::string>({
        {"a<br>b<BR/>c<br class=x />\nd", "a\nb\nc\nd"},
        {"<p>a</P><div\nid=x>b</div>c</tr>", " a\n b\nc\n"},
        {"a<b>c</b><pre>d</pre><brim>", "a c  d  "},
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
