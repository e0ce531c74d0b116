// The knight's tour by the accessibility rule: knights_tour access.txt 0 0

#include <exception>
#include <optional>
#include <utility>

#include "knights_tour/cli/commands.hpp"
#include "knights_tour/input/platform.hpp"

using namespace knights_tour;

int main(int argc, char** argv) {
    const Console console;
    try {
        const Options options = parse_options(arguments_of(argc, argv));
        if (options.command != Command::tour) return finish(run_other_command(options));
        // A large board is costly, so a start that has no tour is refused before one is made.
        if (options.size && !start_on(*options.size, options)) return finish(ExitCode::falls_short);

        const Board board = load_board(options);
        const std::optional<Square> start = start_on(board.size(), options);
        if (!start) return finish(ExitCode::falls_short);

        Knight knight(board, *start, first_ties(board.size(), options.request));
        knight.walk();
        // If that walk falls short, the search puts a better one in its place.
        const Result result = search_on(board, std::move(knight), options.request);
        return finish(print_result(result, board, options));
    } catch (const std::exception& error) {
        return finish(report(error));
    }
}
