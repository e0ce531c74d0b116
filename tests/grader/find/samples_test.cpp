#include "knights_tour/input/words.hpp"
#include "support/catch.hpp"
#include "support/layouts.hpp"
#include "support/program.hpp"

using namespace support;

TEST_CASE("Each sample hand-in gets the answer listed for it") {
    const std::string folder =
        GENERATE("tests/samples/hand-ins/", "tests/samples/doubts/", "tests/samples/misread/",
                 "tests/samples/accused/", "tests/samples/misjudged/");
    const auto lines = lines_of(project_file(folder + "expected.tsv"));
    CHECK(lines.size() + 1 == project_files_in(folder).size());
    for (std::string_view line : lines) {
        const std::string name(knights_tour::take_until('\t', line));
        const std::string text = project_file(folder + name);
        const bool is_page = name.find(".html") != std::string::npos;
        const std::string verdicts = is_page ? verdicts_on_page(text) : noted_verdicts_on(text);
        CAPTURE(name);
        CHECK((verdicts.empty() ? "none; " : verdicts) == std::string(line) + "; ");
    }
}
