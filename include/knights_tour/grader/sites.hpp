// Course sites name each entry of a download for its student. This reads those names, and tells
// them from a teacher's "lab_3_1001_run.txt", which if grouped would give a whole class one row.
#pragma once

#include <map>
#include <optional>
#include <regex>
#include <string>
#include <string_view>
#include <vector>

#include "knights_tour/grader/reading.hpp"

namespace knights_tour {

/// The parts of an entry's name, such as "name_4101_900012_run.txt".
struct SiteName {
    std::string student;   ///< This is "name_4101".
    std::string rest;      ///< This is "_900012_run.txt".
    std::string own_name;  ///< This is "run.txt". It is empty if the site made the entry.
};

/// The entries that each student would have.
using Groups = std::map<std::string, std::vector<SiteName>>;

/// What a site does to a file whose name the student has sent before. Canvas makes "README-1.md" of
/// a second "README.md".
enum class SentAgain { keeps_name, gets_number };

struct Site {
    std::string_view name;
    /// The first pair of brackets is the student, and the second is the file's own name.
    std::regex entry;
    /// This tells the site's names from lookalikes. It is null if no teacher would prescribe them.
    bool (*are_students)(const Groups&) = nullptr;
    SentAgain sent_again = SentAgain::keeps_name;
};

/// The site whose names most of the entries have, if they are of two students or more, or null.
const Site* site_of(const FolderEntries& entries);

/// The parts of an entry's name, if it has the site's form.
std::optional<SiteName> read_name(const std::string& name, const Site& site);

/// All that a student may have called one file, longest first. On Canvas, "lab-3-1.md" may have
/// been "lab-3-1.md", "lab-3.md" or "lab.md".
std::vector<std::string> own_names_for(const std::string& name, const Site& site);

/// Whether a site added this file, which is one of `entries`, to its download.
bool is_sites_own(const FolderEntry& file, const FolderEntries& entries);

}  // namespace knights_tour
