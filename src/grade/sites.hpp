// Course sites name each entry of a download for its student. This reads those names.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "own_names.hpp"
#include "settings.hpp"

namespace knights_tour {

/// A file or folder that a course site named for a student.
struct SiteEntry {
    std::string path;
    /// The path ends in the file's own name. That is empty if the site made the file.
    std::size_t own_name_length = 0;
    SentAgain sent_again = SentAgain::keeps_name;
};

struct Student {
    /// The path of the one file or folder, or else the part that the paths of the group share.
    std::string name;
    std::vector<SiteEntry> group{};  ///< Empty unless a site's names were grouped.
};

struct Download {
    std::vector<Student> students;
    std::string_view site{};  ///< The site whose names were grouped, if any were.
};

std::vector<Student> one_student_each(const std::vector<std::string>& paths);

/// Groups the entries by student if most have one site's names. Otherwise each is a student's.
Download download_of(std::vector<std::string> paths, const Settings& settings);

}  // namespace knights_tour
