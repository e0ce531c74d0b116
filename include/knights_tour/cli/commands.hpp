#pragma once

#include "knights_tour/cli/options.hpp"

namespace knights_tour {

enum class ExitCode { success = 0, falls_short = 1, error = 2 };

/// The board from --size or from the table file, with a warning if its counts are wrong.
Board load_board(const Options& options);

/// Prints the tour in the format asked for, and the lines that sum it up.
void print_in_format(const Result& result, const Options& options);

/// The same, after any explanation, and with a word if the tour falls short.
ExitCode print_result(const Result& result, const Board& board, const Options& options);

ExitCode run_table(const Options& options);
ExitCode run_all_starts(const Options& options);
ExitCode run_check(const Options& options);

}  // namespace knights_tour
