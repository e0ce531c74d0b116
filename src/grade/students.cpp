#include "students.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <regex>
#include <set>
#include <utility>

#include "../input/folders.hpp"
#include "../input/platform.hpp"
#include "knights_tour/input/error.hpp"
#include "skipping.hpp"

namespace knights_tour {
namespace {

/// How each site names the entries of a download. The first pair of brackets is the student, and
/// the second is the file's own name. Canvas comes last, because the other sites' names may fit it.
constexpr std::array sites{
    // Moodle writes "Full Name_71_assignsubmission_file", and "..._file_run.txt" without folders.
    R"((.+?_\d+)_assignsubmission_[a-z]+_?(.*))",
    // Blackboard writes "Lab 3_name_attempt_2026-10-01-10-11-12_run.txt", and "...-12.txt".
    R"((.+?)_attempt_\d{4}(?:-\d\d){5}(?:_(.+)|\.txt))",
    // Canvas writes "name_4101_900012_run.txt" and "name_LATE_4101_text.html". When it grades
    // blind, it writes "anon_aB3xQ_900012_run.txt".
    R"((anon_(?:LATE_)?[^_]+|.+?_\d+)_(?:\d+_(.+)|text\.html|link\.html))",
};

/// Whether most of the entries fit the site's names, and are of two students or more. A single
/// student is more likely a whole class, named "lab_3_1001_run.txt", "lab_3_1002_run.txt" and so
/// on.
bool is_download_from(const std::regex& site, const std::vector<std::string>& paths,
                      const Settings& settings) {
    std::set<std::string> students;
    int fitting = 0;
    int others = 0;
    for (const std::string& path : paths) {
        const std::string name = last_name_in(path);
        if (std::smatch parts; std::regex_match(name, parts, site)) {
            students.insert(parts[1]);
            ++fitting;
        } else if (!is_excluded(path, settings)) {
            ++others;
        }
    }
    return fitting > others && students.size() >= 2;
}

/// Each group takes the place of its first entry, and an entry that does not fit stays alone.
std::vector<Student> grouped_by(const std::regex& site, std::vector<std::string> paths) {
    std::vector<Student> students;
    std::map<std::string, std::size_t> place_of_group;
    for (std::string& path : paths) {
        const std::string name = last_name_in(path);
        if (std::smatch parts; std::regex_match(name, parts, site)) {
            const auto [place, is_new] = place_of_group.emplace(parts[1], students.size());
            if (is_new) students.push_back({folder_part_of(path) + parts.str(1)});
            students[place->second].group.push_back({std::move(path), parts.str(2).size()});
        } else {
            students.push_back({path});
        }
    }
    return students;
}

std::vector<Student> one_student_each(const std::vector<std::string>& paths) {
    std::vector<Student> students;
    students.reserve(paths.size());
    for (const std::string& path : paths) students.push_back({path});
    return students;
}

std::vector<Student> students_in(const std::string& folder, const Settings& settings) {
    std::vector<std::string> paths = in_order_of_name(paths_in(folder));
    paths.erase(std::remove_if(paths.begin(), paths.end(), is_clutter), paths.end());
    for (const char* names : sites) {
        const std::regex site(names);
        if (is_download_from(site, paths, settings)) return grouped_by(site, std::move(paths));
    }
    return one_student_each(paths);
}

}  // namespace

Roster roster_of(const std::vector<std::string>& arguments, const Settings& settings) {
    const bool is_class = arguments.size() == 1 && arguments[0] != "-" && is_folder(arguments[0]);
    if (!is_class) return {one_student_each(files_meant_by(arguments))};

    // A group, like a folder, is dropped by its own name. It keeps its row if only its files are.
    std::vector<Student> students = students_in(arguments[0], settings);
    const auto is_dropped = [&](const Student& one) { return is_excluded(one.name, settings); };
    students.erase(std::remove_if(students.begin(), students.end(), is_dropped), students.end());
    if (students.empty()) return {one_student_each(arguments)};
    if (students.size() > 1 || !is_folder(students[0].name)) return {std::move(students)};
    return {students, printable(arguments[0]) +
                          " holds only one folder, which is graded as one student. If that folder "
                          "is the class, check " +
                          printable(students[0].name) + " instead"};
}

}  // namespace knights_tour
