#include "knights_tour/grader/names.hpp"

#include "support/catch.hpp"

using namespace knights_tour;

TEST_CASE("A name is what is left without the common words and their numbers") {
    const auto [text, name] = GENERATE(table<std::string, WordList>({
        {"Baren_run2", {"baren"}},
        {"baren KnightsTour", {"baren"}},
        {"BarenKTRun_0_7", {"baren"}},
        {"Baren\u2019s Knight_s Tour \u2013 v2", {"baren"}},
        {"Ren\u00E9Tour", {"ren\u00E9"}},
        {"Bruno_S", {"bruno", "s"}},
        {"run_100234", {"100234"}},
        {"student1", {"student", "1"}},
        {"10a", {"10", "a"}},
    }));
    CAPTURE(text);
    CHECK(name_in(text).words == name);
}

TEST_CASE("A tray or a usual file has no name") {
    for (const char* text : {"Period 3", "Late", "Lab3_output", "3rd hour", "P2", "Lab 24.2",
                             "knightstour", "bestrun", "RESULTS", "run_e4", "turned in late", ""}) {
        CAPTURE(text);
        CHECK(name_in(text).empty());
    }
}

TEST_CASE("A copy's number is kept beside the name, and is a name by itself") {
    CHECK(name_in("Khan output (1)").words == WordList{"khan"});
    CHECK(name_in("Khan output (1)").copy == "(1)");
    CHECK_FALSE(name_in("output (1)").empty());
}

TEST_CASE("A period is the same however it is written, and is no part of a name") {
    const std::string period =
        GENERATE("period_3", "3rd_period", "P3", "3rd hour", "per 3rd", "3rd period 2");
    CAPTURE(period);
    CHECK(period_in("ann_" + period) == "3");
    CHECK(name_in("ann_" + period).words == WordList{"ann"});
    CHECK(uncommon_words_in(period).front() == "3");
}

TEST_CASE("A try or a version is no period") {
    for (const char* title : {"ann_3rd_try", "ann_run3", "ann_v3", "ann 3"})
        CHECK(period_in(title).empty());
}

TEST_CASE("Folders differ in their numbers and names, and not in common words") {
    CHECK(uncommon_words_in("class/Period 1") != uncommon_words_in("class/Period 2"));
    CHECK(uncommon_words_in("class/Lab 1") != uncommon_words_in("class/Lab 2"));
    CHECK(uncommon_words_in("class/Section A") != uncommon_words_in("class/Section B"));
    CHECK(uncommon_words_in("class/Period 1/Late") == uncommon_words_in("class/1st hour/On time"));
}
