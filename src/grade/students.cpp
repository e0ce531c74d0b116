#include "students.hpp"

#include <algorithm>
#include <utility>

#include "../input/folders.hpp"
#include "../input/platform.hpp"
#include "knights_tour/input/error.hpp"
#include "skipping.hpp"

namespace knights_tour {
namespace {

std::vector<std::string> entries_in(const std::string& folder) {
    std::vector<std::string> paths = in_order_of_name(paths_in(folder));
    paths.erase(std::remove_if(paths.begin(), paths.end(), is_clutter), paths.end());
    return paths;
}

/// A shell expands no star within quotes, and on Windows a backslash would undo the closing quote.
/// So the last slash and the star stand outside them.
std::string wildcard_in(const std::string& folder) {
    const std::string prefix = with_slash(folder);
    return quoted_for_shell(printable(prefix.substr(0, prefix.size() - 1))) + prefix.back() + '*';
}

}  // namespace

Roster roster_of(const std::vector<std::string>& arguments, const Settings& settings) {
    const bool is_class = arguments.size() == 1 && arguments[0] != "-" && is_folder(arguments[0]);
    if (!is_class) return {one_student_each(files_meant_by(arguments))};

    // A group, like a folder, is dropped by its own name. It keeps its row if only its files are.
    auto [students, site] = download_of(entries_in(arguments[0]), settings);
    const auto is_dropped = [&](const Student& one) { return is_excluded(one.name, settings); };
    students.erase(std::remove_if(students.begin(), students.end(), is_dropped), students.end());
    if (students.empty()) return {one_student_each(arguments)};
    return {std::move(students), site, arguments[0]};
}

std::optional<std::string> grouping_notice(const Roster& roster) {
    int entries = 0;
    int groups = 0;
    for (const Student& student : roster.students) {
        entries += static_cast<int>(student.group.size());
        groups += student.group.empty() ? 0 : 1;
    }
    if (groups == 0) return std::nullopt;
    return "taken for a download from " + std::string(roster.site) + ", so " +
           std::to_string(entries) + (entries == 1 ? " entry" : " entries") + " became " +
           counted(groups, "student") +
           ". To get a row for each entry, name them all: " + wildcard_in(roster.folder);
}

}  // namespace knights_tour
