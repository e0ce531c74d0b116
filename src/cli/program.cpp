#include "knights_tour/cli/program.hpp"

#include <cerrno>
#include <iostream>
#include <new>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "../input/platform.hpp"
#include "knights_tour/cli/messages.hpp"
#include "version.hpp"

namespace knights_tour {
namespace {

/// An answer rather than an error, so it has an exit code of its own.
class NoTour : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

ExitCode dispatch(const Options& options, TourCommand run_tour) {
    switch (options.command) {
        case Command::tour: return run_tour(options);
        case Command::table: return run_table(options);
        case Command::all_starts: return run_all_starts(options);
        case Command::check: return run_check(options);
        case Command::help: print_help(std::cout); break;
        case Command::version: std::cout << "knights_tour " << version << '\n'; break;
    }
    return ExitCode::success;
}

}  // namespace

int run_command_line(int argc, char** argv, TourCommand run_tour) {
    const Console console;
    try {
        std::ios::sync_with_stdio(false);
        const ExitCode code = dispatch(parse_options(arguments_of(argc, argv)), run_tour);
        if (std::cout.flush()) return static_cast<int>(code);
        // Every command stops at a failed write, so errno still holds its cause.
        tell("cannot write the output: " + std::generic_category().message(errno));
    } catch (const NoTour& reason) {
        tell(reason.what());
        return static_cast<int>(ExitCode::falls_short);
    } catch (const std::bad_alloc&) {
        tell("out of memory");
    } catch (const std::exception& error) {
        tell(error.what());
    }
    return static_cast<int>(ExitCode::error);
}

Knight place_knight(Board board, const Options& options) {
    const Request& request = options.request;
    const Notation notation(options.style, board.size());
    const Square start = notation.read_square(options.start);
    if (const auto obstacle = find_obstacle(board, start, request)) {
        throw NoTour(no_tour_message(*obstacle, board.size(), start, request.goal, notation));
    }
    const TieRule ties = first_ties(board.size(), request);
    return {std::move(board), start, ties};
}

}  // namespace knights_tour
