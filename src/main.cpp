// The knight's tour by the accessibility rule: knights_tour access.txt 0 0

#include <exception>
#include <iostream>
#include <new>
#include <utility>

#include "knights_tour/cli/commands.hpp"
#include "knights_tour/cli/messages.hpp"
#include "knights_tour/core/board.hpp"
#include "knights_tour/core/knight.hpp"

using namespace knights_tour;

namespace {

ExitCode run_tour(const Options& options) {
    const Board board = load_board(options);
    const Notation notation(options.style, board.size());
    const Square start = notation.read_square(options.start);
    if (const auto obstacle = find_obstacle(board, start, options.request)) {
        tell(no_tour_message(*obstacle, board.size(), start, options.request.goal, notation));
        return ExitCode::falls_short;
    }

    Knight knight(board, start, first_ties(board.size(), options.request));
    knight.walk();

    // In the lab that walk is the tour, and the search has nothing to do.
    const Result result = search_on(board, std::move(knight), options.request);
    return print_result(result, board, options);
}

ExitCode run(const Options& options) {
    switch (options.command) {
        case Command::tour: return run_tour(options);
        case Command::table: return run_table(options);
        case Command::all_starts: return run_all_starts(options);
        case Command::check: return run_check(options);
        case Command::help: print_help(std::cout); break;
        case Command::version: std::cout << "knights_tour " KNIGHTS_TOUR_VERSION "\n"; break;
    }
    return ExitCode::success;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        std::ios::sync_with_stdio(false);
        const ExitCode code = run(parse_options({argv + 1, argv + argc}));
        if (std::cout.flush()) return static_cast<int>(code);
        tell("cannot write the output; is the disk full?");
    } catch (const std::bad_alloc&) {
        tell("out of memory");
    } catch (const std::exception& error) {
        tell(error.what());
    }
    return static_cast<int>(ExitCode::error);
}
