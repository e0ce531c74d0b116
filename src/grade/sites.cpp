#include "sites.hpp"

#include <array>
#include <map>
#include <regex>
#include <utility>

#include "../input/folders.hpp"
#include "lookalikes.hpp"
#include "skipping.hpp"

namespace knights_tour {
namespace {

struct Site {
    std::string_view name;
    /// The first pair of brackets is the student, and the second is the file's own name.
    const char* entry;
    SentAgain sent_again = SentAgain::keeps_name;
    /// Tells the site's names from lookalikes. It is null if no teacher would prescribe such names.
    bool (*are_students)(const Groups&) = nullptr;
};

/// Canvas comes last, because the other sites' names may fit it.
constexpr std::array sites{
    // Moodle writes "Full Name_71_assignsubmission_file", and "..._file_run.txt" without folders.
    Site{"Moodle", R"((.+?_\d+)_assignsubmission_[a-z]+_?(.*))"},
    // Blackboard writes "Lab 3_name_attempt_2026-10-01-10-11-12_run.txt", and "...-12.txt".
    Site{"Blackboard", R"((.+?)_attempt_\d{4}(?:-\d\d){5}(?:_(.+)|\.txt))"},
    // Brightspace writes "397063-2557369 - Full Name - Sep 24, 2026 926 PM", and "... - run.txt"
    // without folders. The date follows the region, so only its year is looked for.
    Site{"Brightspace", R"((\d+-\d+ - .+?) - .*?2\d{3}.*?(?: - (.+))?)", SentAgain::keeps_name,
         are_brightspace_students},
    // When it grades blind, Canvas writes "anon_aB3xQ_900012_run.txt" and "LATE_anon_aB3xQ_...".
    // The two words are also read the other way round.
    Site{"Canvas", R"(((?:LATE_anon|anon_LATE|anon)_[^_]+)_(?:\d+_(.+)|text\.html|link\.html))",
         SentAgain::gets_number},
    // Otherwise it writes "name_4101_900012_run.txt" and "name_LATE_4101_text.html".
    Site{"Canvas", R"((.+?_\d+)_(?:\d+_(.+)|text\.html|link\.html))", SentAgain::gets_number,
         are_canvas_students},
};

/// Whether most of the entries fit the site's names, and are of two students or more.
bool is_download_from(const Site& site, const std::vector<std::string>& paths,
                      const Settings& settings) {
    const std::regex entry(site.entry);
    Groups groups;
    std::size_t fitting = 0;
    std::size_t others = 0;
    for (const std::string& path : paths) {
        const std::string name = last_name_in(path);
        if (std::smatch parts; std::regex_match(name, parts, entry)) {
            groups[parts[1]].push_back(parts[2]);
            ++fitting;
        } else if (!is_excluded(path, settings)) {
            if (2 * ++others >= paths.size()) return false;
        }
    }
    if (fitting <= others || groups.size() < 2) return false;
    return site.are_students == nullptr || site.are_students(groups);
}

/// Each group takes the place of its first entry, and an entry that does not fit stays alone.
std::vector<Student> grouped_by(const Site& site, std::vector<std::string> paths) {
    const std::regex entry(site.entry);
    std::vector<Student> students;
    std::map<std::string, std::size_t> place_of_group;
    for (std::string& path : paths) {
        const std::string name = last_name_in(path);
        if (std::smatch parts; std::regex_match(name, parts, entry)) {
            const auto [place, is_new] = place_of_group.emplace(parts[1], students.size());
            if (is_new) students.push_back({folder_part_of(path) + parts.str(1)});
            students[place->second].group.push_back(
                {std::move(path), parts.str(2).size(), site.sent_again});
        } else {
            students.push_back({path});
        }
    }
    return students;
}

}  // namespace

std::vector<Student> one_student_each(const std::vector<std::string>& paths) {
    std::vector<Student> students;
    students.reserve(paths.size());
    for (const std::string& path : paths) students.push_back({path});
    return students;
}

Download download_of(std::vector<std::string> paths, const Settings& settings) {
    for (const Site& site : sites) {
        if (is_download_from(site, paths, settings))
            return {grouped_by(site, std::move(paths)), site.name};
    }
    return {one_student_each(paths)};
}

}  // namespace knights_tour
