// Grades classes in the scratch folder, through the real binary.
#pragma once

#include <string>
#include <vector>

#include "support/program.hpp"

namespace support {

/// A full tour, and a right walk of 60 squares.
std::string good_run();
std::string short_run();

/// A full tour for each number below 63. No two are the same, and none is `good_run`.
std::string tour_number(int number);

/// Makes the folder "who" anew, with these files in it. Each file with "run" in its name holds
/// `run_text`, and the others hold no run.
void make_class(const std::vector<std::string>& names, const std::string& run_text = good_run());

/// Makes that class, and gives the names of its rows without the "who/".
std::string rows_of_class(const std::vector<std::string>& names,
                          const std::string& run_text = good_run());

/// Makes that class, and gives the number of runs in each row.
std::string runs_of_class(const std::vector<std::string>& names);

/// Asks for the sheet of a class on the lab's board.
Outcome grade(const std::string& arguments);

/// The places of some columns in the sheet.
enum class Column { file = 0, runs = 1, verdict = 3 };

/// One column of the sheet, with "; " between the rows.
std::string column_of(const Outcome& outcome, Column column);

}  // namespace support
