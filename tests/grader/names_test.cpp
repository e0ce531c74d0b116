#include "knights_tour/grader/names.hpp"

#include "support/catch.hpp"

using namespace knights_tour;

TEST_CASE("A name is what is left without the common words and their numbers") {
    const auto [text, name] = GENERATE(table<std::string, Name>({
        {"Baren_run2", {"baren"}},
        {"baren KnightsTour", {"baren"}},
        {"BarenKTRun_0_7", {"baren"}},
        {"Baren\u2019s Knight_s Tour \u2013 v2", {"baren"}},
        {"Ren\u00E9Tour", {"ren\u00E9"}},
        {"Bruno_S", {"bruno", "s"}},
        {"run_100234", {"100234"}},
        {"student1", {"student", "1"}},
        {"output (1)", {"(1)"}},
        {"10a", {"10", "a"}},
    }));
    CAPTURE(text);
    CHECK(name_in(text) == name);
}

TEST_CASE("A tray or a usual file has no name") {
    for (const char* text : {"Period 3", "Late", "Lab3_output", "3rd hour", "P2", "Lab 24.2",
                             "knightstour", "bestrun", "RESULTS", "run_e4", "turned in late", ""}) {
        CAPTURE(text);
        CHECK(name_in(text).empty());
    }
}

TEST_CASE("Periods differ in their numbers and names, and not in common words") {
    CHECK(period_of("class/Period 1") != period_of("class/Period 2"));
    CHECK(period_of("class/Section A") != period_of("class/Section B"));
    CHECK(period_of("class/Period 1/Late") == period_of("class/Period 1/On time"));
}
