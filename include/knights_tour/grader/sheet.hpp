#pragma once

#include <optional>
#include <ostream>
#include <vector>

#include "knights_tour/grader/students.hpp"

namespace knights_tour {

/// Excel takes a sheet for UTF-8 only if it begins with a byte-order mark.
enum class Encoding { utf8, utf8_with_mark };

/// Prints a CSV sheet (RFC 4180) with one row a student, about their best run. `required` is the
/// board that the teacher asked for.
void print_sheet(std::ostream& out, const std::vector<Student>& students,
                 std::optional<Size> required, Encoding encoding);

}  // namespace knights_tour
