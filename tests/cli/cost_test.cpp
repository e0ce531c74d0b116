// What is refused is refused before it costs much memory.

#include "support/catch.hpp"
#include "support/program.hpp"

// The address sanitizer cannot start under a limit on memory.
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__)

using namespace support;

namespace {

Outcome run_in_150_megabytes(const std::string& arguments) {
    return run_program("/bin/sh",
                       "-c 'ulimit -v 150000; \"$0\" " + arguments + "' \"" + program_path() + '"');
}

}  // namespace

TEST_CASE("A start without a tour is refused before its board is made") {
    const auto [arguments, reason, code] = GENERATE(table<std::string, std::string, int>({
        {"--size 9999 0 0 --closed", "no closed tour exists", 1},
        {"--size 9999 0 1", "no tour exists from", 1},
        {"--size 10000 a1", "letters for 26 columns", 2},
        {"--size 10000 10000 0", "is not a square", 2},
    }));
    const Outcome outcome = run_in_150_megabytes(arguments);
    CHECK_THAT(outcome.err, Has(reason));
    CHECK(outcome.code == code);
}

TEST_CASE("A table with far too many rows or columns is refused before its rows are made") {
    const std::string part = GENERATE("1\n", "1 ", "x\n", "[1 1]");
    std::string table;
    while (table.size() < 16'000'000) table += part;
    write_scratch_file("huge.txt", table);
    const Outcome outcome = run_in_150_megabytes("huge.txt 0 0");
    CHECK_THAT(outcome.err, Has("huge.txt: line ") && Has("at most 10000 rows and 10000 columns"));
    CHECK(outcome.code == 2);
}

#endif
