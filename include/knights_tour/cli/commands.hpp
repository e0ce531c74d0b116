// The steps that main() is made of, and the commands other than a tour.
#pragma once

#include <exception>
#include <optional>

#include "knights_tour/cli/options.hpp"

namespace knights_tour {

enum class ExitCode { success = 0, falls_short = 1, error = 2 };

/// The board from --size or from the table file, with a warning if its counts are wrong.
Board load_board(const Options& options);

/// The start square that was typed. If no tour exists from there, this says why and gives nothing.
std::optional<Square> start_on(Size size, const Options& options);

/// Prints any explanation, the tour in the format asked for, and the lines that sum it up.
ExitCode print_result(const Result& result, const Board& board, const Options& options);

/// Runs --table, --all, --check, --help or --version.
ExitCode run_other_command(const Options& options);

ExitCode run_check(const Options& options);

/// Tells the user of the error.
ExitCode report(const std::exception& error);

/// Gives what main() returns: the code, or that of an error if the output could not be written.
int finish(ExitCode code);

}  // namespace knights_tour
