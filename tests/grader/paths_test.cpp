#include "knights_tour/grader/paths.hpp"

#include "support/catch.hpp"
#include "support/program.hpp"

using namespace knights_tour;
using namespace support;

namespace {

/// The matches in a folder of a few files, without the folder and with a blank after each.
std::string matches_of(const std::string& pattern) {
    std::filesystem::create_directories(scratch_folder() / "names/late");
    for (const char* name : {"b.txt", "A.TXT", "ab.txt.bak", "abab.txt", "late/c.txt"})
        write_scratch_file("names/" + std::string(name), "");
    const std::string folder = scratch_folder().u8string() + "/names/";
    std::string names;
    for (const std::string& path : expand_wildcards(folder + pattern))
        names += path.substr(folder.size()) + ' ';
    return names;
}

}  // namespace

TEST_CASE("Wildcards match in any letter case and in order of name") {
    CHECK(matches_of("*.txt") == "A.TXT abab.txt b.txt ");
    CHECK(matches_of("?.txt") == "A.TXT b.txt ");
    CHECK(matches_of("*ab.t*") == "ab.txt.bak abab.txt ");
    CHECK(matches_of("*/c.txt") == "late/c.txt ");
    CHECK(matches_of("l*/*") == "late/c.txt ");
}

TEST_CASE("A pattern that matches nothing is given back") {
    CHECK(matches_of("*.csv") == "*.csv ");
    CHECK(matches_of("none/*") == "none/* ");
    CHECK(matches_of("none.txt") == "none.txt ");
}
