// A command prints the same tour on every platform and in every version.

#include <cstdint>

#include "support/catch.hpp"
#include "support/program.hpp"

TEST_CASE("Each kind of search prints the tour that is pinned for it") {
    const auto [command, pinned] = GENERATE(table<std::string, std::uint32_t>({
        {"--size 8 0 0 --closed", 0x5BA1E560U},
        {"--size 8 3 3 --seed 5", 0x61A6CB61U},
        {"--size 8 2 5 --ties random --seed 9", 0x8FF81521U},
        {"--size 30 2 5 --ties lookahead", 0x89524D9DU},
        {"--size 3x8 0 3", 0x8CB3E928U},
        {"--size 5x6 0 0 --closed", 0x3CB09E44U},
        {"--size 4x50 0 7", 0xA6BD6196U},
        {"--size 3x200 1 9 --closed", 0x885AA04FU},
        {"--size 22 0 0 --seed 1 --closed", 0xB685A186U},
        {"--size 40 3 3 --seed 2", 0x30F180E1U},
        {"--size 120 0 0 --seed 3", 0xE0688961U},
        {"--size 248 0 0", 0x810837DFU},
        {"--size 5x3000 2 900", 0x553EA1F5U},
        {"--size 130x90 70 3 --closed", 0xDF6CE71EU},
    }));
    std::uint32_t checksum = 0;
    for (const char c : support::run(command).out)
        checksum = checksum * 31 + static_cast<std::uint32_t>(c);
    CAPTURE(command);
    CHECK(checksum == pinned);
}
