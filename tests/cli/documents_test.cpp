// Keeps the manuals' examples and the files in data/ equal to what the program prints.

#include "support/catch.hpp"
#include "support/program.hpp"

using namespace support;

namespace {

struct Example {
    std::string arguments;
    std::string output;  ///< A line "..." stands for the rest.
};

std::vector<Example> examples_in(const std::string& document) {
    const std::string prompt = "$ ./knights_tour ";
    std::vector<Example> examples;
    bool in_example = false;
    // The reader is in the folder "build", while the scratch folder has a copy of the sample class.
    const std::string readme = replaced(project_file(document), "../tests/samples/class", "class");
    for (const std::string& line : lines_of(readme)) {
        if (line.rfind(prompt, 0) == 0) {
            examples.push_back({line.substr(prompt.size()), ""});
            in_example = true;
        } else if (line == "```") {
            in_example = false;
        } else if (in_example) {
            examples.back().output += line + '\n';
        }
    }
    return examples;
}

}  // namespace

TEST_CASE("The files in the data folder are what the program prints") {
    CHECK(run("--size 8 --table").out == project_file("data/access.txt"));
    CHECK(run("access.txt 0 0").out == project_file("data/run-output.txt"));
    CHECK(run("access.txt 0 0 --format svg").out == project_file("data/tour.svg"));
    CHECK_THAT(project_file("README.md"), Has(project_file("data/run-output.txt")));
}

TEST_CASE("The grader's manual lists each cause by the name that the sheet uses") {
    for (const std::string& path : project_files_in("tests/samples/mistakes"))
        CHECK_THAT(project_file("src/grader/README.md"),
                   Has("| `" + std::filesystem::path(path).stem().string() + "` |"));
}

TEST_CASE("The README's program prints the lab's grid") {
    const Outcome outcome = run_program(EXAMPLE_PATH, "");
    CHECK(outcome.out + "64 squares were visited\n" == project_file("data/run-output.txt"));
    CHECK(outcome.code == 0);
}

TEST_CASE("Every example in the manuals prints what it shows") {
    const auto [document, fewest] =
        GENERATE(table<std::string, std::size_t>({{"README.md", 5}, {"src/grader/README.md", 1}}));
    const std::vector<Example> examples = examples_in(document);
    CHECK(examples.size() >= fewest);
    for (const Example& example : examples) {
        CAPTURE(example.arguments);
        const Outcome outcome = run(example.arguments);
        const std::string output = replaced(outcome.out, "\r", "") + outcome.err;
        const std::size_t shown = example.output.find("...\n");
        CHECK(output.substr(0, shown) == example.output.substr(0, shown));
    }
}
