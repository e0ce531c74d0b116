// The knight's tour by the accessibility rule: knights_tour access.txt 0 0

#include <utility>

#include "knights_tour/cli/program.hpp"

using namespace knights_tour;

namespace {

ExitCode run_tour(const Options& options) {
    const Board board = load_board(options);
    Knight knight = place_knight(board, options);
    knight.walk();
    // If that walk falls short of what was asked for, the search puts a better one in its place.
    const Result result = search_on(board, std::move(knight), options.request);
    return print_result(result, board, options);
}

}  // namespace

int main(int argc, char** argv) { return run_command_line(argc, argv, run_tour); }
