// What the teacher is told of a hand-in that gave no run, and of the files to open by hand.
#pragma once

#include <optional>
#include <string>

#include "knights_tour/grader/students.hpp"

namespace knights_tour {

/// Why a student has no run. There is nothing to say if they have one, or if their hand-in is a
/// single file whose own errors say why.
std::optional<std::string> why_unread(const Student& student);

/// Gives "; not plain text: run.pdf, all.zip", and then the links that were not followed. Beside a
/// run, the only files named are documents and archives.
std::string files_to_open(const Student& student);

}  // namespace knights_tour
