// The knight's tour by the accessibility rule: knights_tour access.txt 0 0

#include <utility>

#include "knights_tour/cli/program.hpp"

using namespace knights_tour;

namespace {

ExitCode run_tour(const Options& options) {
    Board board = load_board(options);
    Knight knight = place_knight(std::move(board), options);
    knight.walk();
    return print_tour(std::move(knight), options);
}

}  // namespace

int main(int argc, char** argv) { return run_command_line(argc, argv, run_tour); }
