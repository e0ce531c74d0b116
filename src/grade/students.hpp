// Who is who: which files and folders are the hand-in of which student.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "settings.hpp"
#include "sites.hpp"

namespace knights_tour {

struct Roster {
    std::vector<Student> students;
    std::string_view site{};  ///< The site whose names were grouped, if any were.
    std::string folder{};     ///< The class, or empty if each argument is a student's.
};

/// A folder that is the only argument is a class. Each thing in it is a student's, unless a course
/// site named several for one student. Of several arguments, each is a student's.
Roster roster_of(const std::vector<std::string>& arguments, const Settings& settings);

/// Says which entries were grouped, if any were. To group is a guess, and a wrong one loses rows.
std::optional<std::string> grouping_notice(const Roster& roster);

}  // namespace knights_tour
