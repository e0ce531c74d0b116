// What a student called a file, before a course site changed its name.
#pragma once

#include <string>
#include <vector>

namespace knights_tour {

/// What a site does to a file whose name the student has sent before. Canvas makes "README-1.md" of
/// a second "README.md".
enum class SentAgain { keeps_name, gets_number };

/// All that a student may have called one file, shortest first. On Canvas, "lab-3-1.md" may have
/// been "lab.md", "lab-3.md" or "lab-3-1.md".
using OwnNames = std::vector<std::string>;

/// There are none if `name` is empty.
OwnNames own_names_for(const std::string& name, SentAgain sent_again);

}  // namespace knights_tour
