// Who is who: which files and folders are the hand-in of which student.

#include "knights_tour/grader/students.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "knights_tour/grader/classes.hpp"
#include "knights_tour/grader/paths.hpp"
#include "knights_tour/grader/sites.hpp"

namespace knights_tour {
namespace {

/// `folders` is the way to the entry from the top of the student's hand-in, such as "src/".
// NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the folders are.
void add_files(FolderEntry& entry, Student& student, const std::string& folders = "") {
    if (entry.has_clutter || entry.kind == EntryKind::excluded) student.has_skipped = true;
    if (entry.kind == EntryKind::file) {
        entry.file.path_in_hand_in = printable(folders + last_name_in(entry.path));
        student.add(std::move(entry.file));
    }
    for (FolderEntry& inner : std::exchange(entry.entries, {})) {
        add_files(inner, student, inner.is_folder() ? with_slash(folders + inner.name()) : folders);
    }
}

/// A folder that was taken for one student's may hide others behind links, so they are counted.
void add_notice_of_links(Roster& roster) {
    std::vector<const CheckedFile*> links;
    for (const Student& student : roster.students) {
        for (const CheckedFile& file : student.files) {
            if (file.content == Content::link) links.push_back(&file);
        }
    }
    if (links.empty()) return;
    roster.notices.push_back("did not follow " + counted(static_cast<int>(links.size()), "link") +
                             " inside hand-ins; the first is " + links.front()->name);
}

class RosterMaker {
public:
    explicit RosterMaker(Skipper& skipper) : skipper_(skipper) {}

    Roster roster_of(FolderEntries& arguments) && {
        FolderEntry& first = arguments.front();
        if (arguments.size() > 1 || !first.is_folder()) {
            add_entries(arguments, HandInKind::argument_file);
        } else if (is_one_hand_in(first)) {
            roster_.is_one_project = true;
            add_student(first, HandInKind::folder);
        } else {
            add_class(first);
        }
        add_notice_of_links(roster_);
        return std::move(roster_);
    }

private:
    // NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the classes are wrapped.
    void add_class(FolderEntry& folder) {
        const std::size_t earlier = roster_.students.size();
        leave_out_sites_own_files(folder.entries);
        if (const Site* site = site_of(folder.entries)) {
            add_download(folder, *site);
        } else {
            add_entries(folder.entries, HandInKind::file);
        }
        // A class without students gets one row, which says so.
        const bool has_skipped = folder.has_clutter || !folder.entries.empty();
        if (roster_.students.size() == earlier)
            roster_.students.push_back({folder.path, HandInKind::group, has_skipped});
    }

    /// `kind` is the kind of each file among the entries.
    // NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the classes are wrapped.
    void add_entries(FolderEntries& entries, HandInKind kind) {
        const std::set<const FolderEntry*> classes = classes_among(entries);
        for (FolderEntry& entry : entries) add_entry(entry, classes, kind);
    }

    // NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the classes are wrapped.
    void add_entry(FolderEntry& entry, const std::set<const FolderEntry*>& classes,
                   HandInKind kind) {
        if (classes.count(&entry) == 0)
            return add_student(entry, entry.is_folder() ? HandInKind::folder : kind);
        roster_.notices.push_back(
            entry.file.name +
            " was taken for a folder of students. If it is one student's, take "
            "the best of its rows");
        add_class(entry);
    }

    void add_student(FolderEntry& entry, HandInKind kind) {
        if (entry.kind == EntryKind::excluded) return;
        if (entry.file.content == Content::link)
            return roster_.students.push_back({entry.path, HandInKind::link});
        Student student{entry.path, kind};
        if (entry.kind == EntryKind::file) {
            entry.file.path_in_hand_in = printable(entry.name());
            student.files.push_back(std::move(entry.file));
        } else {
            add_files(entry, student);
        }
        roster_.students.push_back(std::move(student));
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

    /// Each group takes the place of its first entry, and an entry that does not fit is read as in
    /// any class. A group, like a folder, is excluded by its own name. It keeps its row if only its
    /// files are.
    // NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the classes are wrapped.
    void add_download(FolderEntry& folder, const Site& site) {
        std::vector<Student>& students = roster_.students;
        const std::set<const FolderEntry*> classes = classes_among(folder.entries);
        std::map<std::string, std::size_t> place_of_group;
        int grouped = 0;
        for (FolderEntry& entry : folder.entries) {
            const std::optional<SiteName> name = read_name(entry.name(), site);
            if (!name) {
                add_entry(entry, classes, HandInKind::file);
            } else if (name->rest.empty()) {
                add_student(entry, HandInKind::group);
            } else if (!skipper_.is_excluded(name->student)) {
                const auto [place, is_new] = place_of_group.emplace(name->student, students.size());
                if (is_new)
                    students.push_back(
                        {with_slash(folder.path) + name->student, HandInKind::group});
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
            if (skipper_.is_excluded(name)) entry = {EntryKind::excluded, {}};
        }
        entry.file.own_name = own_names.back();
        add_files(entry, student);
    }

    Skipper& skipper_;
    Roster roster_;
};

}  // namespace

void Student::add(CheckedFile file) {
    if (file.content != Content::runs) file.errors.clear();
    files.push_back(std::move(file));
}

std::string Student::title() const {
    const std::string last = last_name_in(path);
    return kind == HandInKind::file ? std::string(without_ending(last)) : last;
}

std::vector<PlacedRun> Student::runs() const {
    std::vector<PlacedRun> runs;
    for (const CheckedFile& file : files) {
        for (const CheckedRun& run : file.runs) runs.push_back({&file, &run});
    }
    return runs;
}

bool Student::has_run() const {
    return std::any_of(files.begin(), files.end(),
                       [](const CheckedFile& file) { return !file.runs.empty(); });
}

Roster roster_of(FolderEntries arguments, Skipper& skipper) {
    return RosterMaker(skipper).roster_of(arguments);
}

}  // namespace knights_tour
