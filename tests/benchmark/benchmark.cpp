// Times the whole program, with its grid printed and discarded. Each tour is also made in this
// process, which gives the same tour, to measure its memory and to put it before the referee.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <stdexcept>

#include "benchmark/heap.hpp"
#include "knights_tour/output/grid.hpp"
#include "support/program.hpp"
#include "support/tours.hpp"

using namespace knights_tour;

namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

#ifdef _WIN32
constexpr const char* discard = " >NUL";
#else
constexpr const char* discard = " >/dev/null";
#endif

struct Case {
    Size size;
    Square start{};
    Goal goal = Goal::any_tour;
    std::optional<Seed> seed{};

    [[nodiscard]] std::string arguments() const {
        return "--size " + to_string(size) + ' ' + std::to_string(start.row) + ' ' +
               std::to_string(start.col) + (goal == Goal::closed_tour ? " --closed" : "") +
               (seed ? " --seed " + std::to_string(static_cast<std::uint64_t>(*seed)) : "");
    }
    [[nodiscard]] bool first_walk_fails() const {
        return !Knight(Board(size), start).walk().is_full();
    }
};

class Discard : public std::streambuf {
    int overflow(int c) override { return c; }
    std::streamsize xsputn(const char* /*bytes*/, std::streamsize count) override { return count; }
};

void require(bool holds, const std::string& what) {
    if (!holds) throw std::runtime_error(what);
}

template <typename Run>
Milliseconds time_of(Run run) {
    const auto begin = std::chrono::steady_clock::now();
    require(run().code == 0, "a timed run failed");
    return std::chrono::steady_clock::now() - begin;
}

Milliseconds time_once(const Case& one) {
    return time_of([&] { return support::run(one.arguments() + discard); });
}

/// Gives the bytes that the tour and its grid needed for each square.
double validate(const Case& one) {
    heap::start_measuring();
    const Board board(one.size);
    const Result result = find_tour(board, one.start, {one.goal, {}, one.seed});
    Discard sink;
    std::ostream out(&sink);
    print_grid(out, result.tour, Notation(Style::zero, one.size));
    const double bytes = static_cast<double>(heap::peak()) / one.size.area();
    const std::string fault = fault_in(result, one.start, one.goal);
    require(fault.empty(), one.arguments() + ": " + fault);
    return bytes;
}

void compare_with_baseline() {
    const Case open{{1000, 1000}};
    const Case closed{open.size, {}, Goal::closed_tour};
    const referee::Grid grid = referee::read_grid(support::run(open.arguments()).out);
    require(static_cast<int>(referee::walk_in(grid).size()) == open.size.area(), "not a full tour");
    require(grid == referee::read_grid(support::run_program(BASELINE_PATH, "1000").out),
            "the baseline prints another tour");
    validate(closed);
    support::run(open.arguments() + " >large.txt");
    require(support::run("--check large.txt").out ==
                "large.txt:3: ok: 1000000 of 1000000 squares, open\n",
            "--check gives another verdict");

    // Other work on the machine only ever adds time, so the best run is the steadiest figure.
    const auto run_baseline = [] {
        return support::run_program(BASELINE_PATH, std::string("1000") + discard);
    };
    auto baseline_time = Milliseconds::max();
    auto open_time = Milliseconds::max();
    auto closed_time = Milliseconds::max();
    auto moves_time = Milliseconds::max();
    auto check_time = Milliseconds::max();
    for (int round = 0; round < 40; ++round) {
        check_time =
            std::min(check_time, time_of([] { return support::run("--check large.txt"); }));
        baseline_time = std::min(baseline_time, time_of(run_baseline));
        open_time = std::min(open_time, time_once(open));
        closed_time = std::min(closed_time, time_once(closed));
        moves_time = std::min(
            moves_time,
            time_of([&] { return support::run(open.arguments() + " --format moves" + discard); }));
    }
    std::printf("1000x1000 from a corner, best of 40 runs taken in turn\n");
    std::printf("  baseline %7.1f ms\n", baseline_time.count());
    std::printf("  open     %7.1f ms, %.2f times the baseline's speed\n", open_time.count(),
                baseline_time / open_time);
    std::printf("  closed   %7.1f ms, %.2f times as long as open\n", closed_time.count(),
                closed_time / open_time);
    std::printf("  moves    %7.1f ms, %.2f times as long as the grid\n", moves_time.count(),
                moves_time / open_time);
    std::printf("  --check  %7.1f ms, %.2f times as long as writing it\n", check_time.count(),
                check_time / open_time);
}

void measure_growth(Goal goal) {
    std::printf("\nTen times the squares, %s from a corner, best of 3 runs\n",
                goal == Goal::closed_tour ? "closed" : "open");
    Milliseconds before{};
    for (const int side : {316, 1000, 3162, 10'000}) {
        const Case one{{side, side}, {}, goal};
        const Milliseconds time = std::min({time_once(one), time_once(one), time_once(one)});
        std::printf("  %5dx%-5d %7.1f ms, %.2f bytes a square", side, side, time.count(),
                    validate(one));
        if (before > Milliseconds{}) std::printf(", %.1f times as long", time / before);
        std::printf("%s\n", one.first_walk_fails() ? "; the first walk fails" : "");
        before = time;
    }
}

/// Half of the starts are on the board turned the other way round.
void report_worst(Size size, Goal goal, int starts, Random& random) {
    if (find_obstacle(size, {}, goal)) return;
    Case worst;
    Milliseconds longest{};
    Milliseconds total{};
    int failures = 0;
    for (int done = 0; done < starts;) {
        const Size turned = done % 2 == 0 ? size : Size{size.cols, size.rows};
        const Case one{turned, random_square(random, turned), goal};
        if (find_obstacle(one.size, one.start, goal)) continue;
        ++done;
        validate(one);
        failures += one.first_walk_fails() ? 1 : 0;
        const Milliseconds time = time_once(one);
        total += time;
        if (time > longest) worst = one;
        longest = std::max(longest, time);
    }
    std::printf("  %6d %11d %7.1f %8.1f  %s\n", starts, failures, total.count() / starts,
                longest.count(), worst.arguments().c_str());
}

void measure_random_starts() {
    std::printf(
        "\nRandom starts, one run each\n  starts failed walks mean ms worst ms  worst case\n");
    Random random(Seed{1});
    for (const Goal goal : {Goal::any_tour, Goal::closed_tour}) {
        for (int width = 3; width <= 7; ++width) report_worst({width, 10'000}, goal, 100, random);
        report_worst({1000, 1000}, goal, 40, random);
    }
}

}  // namespace

int main() {
    try {
        compare_with_baseline();
        measure_growth(Goal::any_tour);
        measure_growth(Goal::closed_tour);
        const Case repaired{{258, 9999}, {10, 7029}, Goal::any_tour, Seed{1}};
        std::printf("\nA repaired open tour, %s: %.2f bytes a square\n",
                    repaired.arguments().c_str(), validate(repaired));
        measure_random_starts();
        std::printf("\nEvery tour was valid.\n");
    } catch (const std::exception& error) {
        std::fprintf(stderr, "benchmark: %s\n", error.what());
        return 1;
    }
}
