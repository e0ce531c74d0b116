// A stamp is the part of a loose file's title that holds the student's full name, as "Ann Kim" does
// in "Solver - Ann Kim.java".
#pragma once

#include <map>
#include <string>

#include "knights_tour/grader/names.hpp"
#include "knights_tour/grader/students.hpp"

namespace knights_tour {

/// Whose each hand-in is, in the form that `person_in` gives.
using Persons = std::map<const Student*, std::string>;

/// The loose files that are known by their stamp, and not by their whole title. The words of the
/// `course` are nobody's name.
Persons persons_by_stamp(const HandIns& hand_ins, const WordList& course);

}  // namespace knights_tour
