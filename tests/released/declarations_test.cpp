// The released declarations that the program itself does not call.

#include <iostream>
#include <sstream>

#include "knights_tour/check/blocks.hpp"
#include "knights_tour/check/report.hpp"
#include "knights_tour/cli/program.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

using namespace knights_tour;
using namespace support;

TEST_CASE("The released declarations give what the program gives") {
    const auto text_of = [](const std::string& path) {
        return project_file("tests/samples/" + path + ".txt");
    };
    const auto no_name = [](Square) { return ""; };
    const Text text{"f", text_of("runs/false-count") + text_of("doubts/broken-numbers-touch")};

    const HandIn hand_in = read_hand_in(text, std::nullopt);
    CHECK(hand_in.entries.size() == 2);
    CHECK(hand_in.unread == std::vector{LineNumber{22}});

    const std::vector<Run> runs = find_runs(text);
    REQUIRE(runs.size() == 2);
    CHECK(judge(runs[0], no_name).grade == Grade::invalid);
    CHECK(judge(runs[1], no_name).details == "64 of 64 squares, open");
    CHECK_THAT(std::get<Fault>(read_walk(runs[0], no_name)).details, Has("claims 64 squares"));
    CHECK(std::get<LegalWalk>(read_walk(runs[1], no_name)).tour.is_full());

    const Rows rows = split_rows(text.content);
    const Block second = find_blocks(rows).at(1);
    CHECK(second.height() == 8);
    CHECK(rows_of(second, rows).front().line == LineNumber{11});

    CHECK(claim_below("// 5 9 2\n//\n// 60 squares\n").value_or(Claim{}).count == 60);
    CHECK_FALSE(claim_below("5 9 2 */\n60 squares\n").has_value());

    const Options options = parse_options({"--size", "8", "0", "0", "--closed"});
    Knight knight = place_knight(load_board(options), options);
    knight.walk();
    std::ostringstream out;
    std::streambuf* const console = std::cout.rdbuf(out.rdbuf());
    const ExitCode code = print_tour(knight, options);
    std::cout.rdbuf(console);
    CHECK(code == ExitCode::success);
    CHECK(out.str() == run("--size 8 0 0 --closed").out);
}
