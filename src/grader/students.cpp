// Who is who: which files and folders are the hand-in of which student.

#include "knights_tour/grader/students.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "knights_tour/grader/classes.hpp"
#include "knights_tour/grader/paths.hpp"
#include "knights_tour/grader/sites.hpp"

namespace knights_tour {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the folders are.
void add_files(FolderEntry& entry, Student& student) {
    if (entry.has_clutter || entry.kind == EntryKind::excluded) student.has_skipped = true;
    if (entry.kind == EntryKind::file) {
        // Most files in a student's folder hold no run, and that is no error.
        if (entry.file.content != Content::runs) entry.file.errors.clear();
        student.files.push_back(std::move(entry.file));
    }
    for (FolderEntry& inner : std::exchange(entry.entries, {})) add_files(inner, student);
}

/// `kind` is the kind of the hand-in if the entry is a file.
Student student_of(FolderEntry& entry, HandInKind kind) {
    Student student{entry.file.name};
    if (entry.kind == EntryKind::folder) {
        add_files(entry, student);
    } else {
        student.kind = kind;
        student.files.push_back(entry.file);
    }
    return student;
}

class RosterMaker {
public:
    explicit RosterMaker(const Settings& settings) : settings_(settings) {}

    Roster roster_of(FolderEntries& arguments) && {
        for (FolderEntry& argument : arguments) {
            const std::size_t earlier = roster_.students.size();
            if (argument.kind != EntryKind::folder ||
                (arguments.size() > 1 && !is_download(argument))) {
                roster_.students.push_back(student_of(argument, HandInKind::argument_file));
                continue;
            }
            add_class(argument);
            if (roster_.students.size() > earlier) continue;
            // A class without students gets one row, which says so.
            const bool has_skipped = argument.has_clutter || !argument.entries.empty();
            roster_.students.push_back({argument.file.name, HandInKind::folder, {}, has_skipped});
        }
        return std::move(roster_);
    }

private:
    // NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the classes are wrapped.
    void add_class(FolderEntry& folder) {
        leave_out_sites_own_files(folder.entries);
        if (const Site* site = site_of(folder.entries)) return add_download(folder, *site);
        const std::map<const FolderEntry*, ClassKind> classes = classes_among(folder.entries);
        for (FolderEntry& entry : folder.entries) {
            if (classes.count(&entry) == 0) {
                add_student(entry);
                continue;
            }
            const std::string undoing =
                classes.at(&entry) == ClassKind::download
                    ? ""
                    : ". To grade it as one hand-in, make it one of several arguments";
            roster_.notices.push_back(entry.file.name +
                                      " was taken for a class, and not for a student" + undoing);
            add_class(entry);
        }
    }

    void add_student(FolderEntry& entry) {
        if (entry.kind != EntryKind::excluded)
            roster_.students.push_back(student_of(entry, HandInKind::file));
    }

    void leave_out_sites_own_files(FolderEntries& entries) {
        for (FolderEntry& entry : entries) {
            if (!is_sites_own(entry, entries)) continue;
            roster_.notices.push_back(entry.file.name +
                                      " is the site's own file, so it was not read. Open it "
                                      "yourself, as students' comments may be in it");
            entry = {EntryKind::excluded, entry.file};
        }
    }

    /// Each group takes the place of its first entry, and an entry that does not fit stays alone. A
    /// group, like a folder, is excluded by its own name. It keeps its row if only its files are.
    void add_download(FolderEntry& folder, const Site& site) {
        std::vector<Student>& students = roster_.students;
        std::map<std::string, std::size_t> place_of_group;
        int grouped = 0;
        for (FolderEntry& entry : folder.entries) {
            const std::optional<SiteName> name = read_name(entry.name(), site);
            if (!name || name->rest.empty()) {
                add_student(entry);
            } else if (!is_excluded(name->student, settings_)) {
                const auto [place, is_new] = place_of_group.emplace(name->student, students.size());
                if (is_new)
                    students.push_back({with_slash(folder.file.name) + printable(name->student)});
                add_to_group(entry, own_names_for(name->own_name, site), students[place->second]);
                ++grouped;
            }
        }
        if (grouped == 0) return;
        roster_.notices.push_back(folder.file.name + " was taken for a download from " +
                                  std::string(site.name) + ", so " + std::to_string(grouped) +
                                  (grouped == 1 ? " entry" : " entries") + " became " +
                                  counted(static_cast<int>(place_of_group.size()), "student") +
                                  ". To get a row for each entry, give the entries as arguments in "
                                  "place of their folder");
    }

    void add_to_group(FolderEntry& entry, const std::vector<std::string>& own_names,
                      Student& student) {
        for (const std::string& name : own_names) {
            if (is_excluded(name, settings_)) entry = {EntryKind::excluded, {}};
        }
        entry.file.own_name = own_names.back();
        add_files(entry, student);
    }

    const Settings& settings_;
    Roster roster_;
};

}  // namespace

bool Student::has_run() const {
    return std::any_of(files.begin(), files.end(),
                       [](const CheckedFile& file) { return !file.runs.empty(); });
}

Roster roster_of(FolderEntries arguments, const Settings& settings) {
    return RosterMaker(settings).roster_of(arguments);
}

}  // namespace knights_tour
