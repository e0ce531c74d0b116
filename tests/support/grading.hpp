// Grades classes in the scratch folder, through the real binary.
#pragma once

#include <string>

#include "support/program.hpp"

namespace support {

/// A full tour, and a right walk of 60 squares.
std::string good_run();
std::string short_run();

/// Asks for the sheet of a class on the lab's board.
Outcome grade(const std::string& arguments);

/// The places of some columns in the sheet.
enum class Column { file = 0, runs = 1, verdict = 3 };

/// One column of the sheet, with "; " between the rows.
std::string column_of(const Outcome& outcome, Column column);

}  // namespace support
