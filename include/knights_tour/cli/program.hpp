// The command line, and the steps of a tour that are not in commands.hpp.
#pragma once

#include "knights_tour/cli/commands.hpp"

namespace knights_tour {

using TourCommand = ExitCode (*)(const Options& options);

/// Runs the command that the arguments ask for, reports any error, and gives the exit code.
int run_command_line(int argc, char** argv, TourCommand run_tour);

/// A knight on the start square. Throws, with the reason, if no tour exists from there.
Knight place_knight(Board board, const Options& options);

/// Prints the tour of a knight that has walked. If that walk falls short of what was
/// asked for, a search takes over first.
ExitCode print_tour(Knight knight, const Options& options);

}  // namespace knights_tour
