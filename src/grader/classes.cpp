// A student has a name, and a tray has none. So "Late/" is opened if there are names in it. A
// folder with a name may be a class too, as "10a/" is, and then it has several other names with
// hand-ins in it.
//
// Opening a student's folder by mistake costs the teacher a glance at some extra rows. Leaving a
// class closed costs students their rows. So in doubt a folder is opened.

#include "knights_tour/grader/classes.hpp"

#include <algorithm>
#include <map>

#include "knights_tour/grader/names.hpp"
#include "knights_tour/grader/paths.hpp"
#include "knights_tour/grader/sites.hpp"
#include "knights_tour/grader/view.hpp"

namespace knights_tour {
namespace {

/// One student often has two runs under names of their own choosing, but seldom three.
constexpr int fewest_new_names = 3;

/// So many files or folders may be a class, whatever they are called.
constexpr int fewest_without_names = 5;

/// Two classes may each have an Ann, but what three folders have is the name of a task or a file.
constexpr int fewest_folders_with_recurring_name = 3;

// NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the folders are.
bool has_download(const FolderEntry& folder) {
    return folder.is_folder() &&
           (site_of(folder.entries) != nullptr ||
            std::any_of(folder.entries.begin(), folder.entries.end(), has_download));
}

/// "Knight/" and "Best/" have no names, but each has a program and its run. A second program needs
/// no run if it has a name.
bool has_two_programs(const FolderEntry& folder) {
    int with_run = 0;
    int programs = 0;
    for (const FolderEntry& entry : folder.entries) {
        if (!entry.is_folder() || !entry.has_source) continue;
        if (entry.has_run()) ++with_run;
        if (entry.has_run() || !name_in(entry.title()).empty()) ++programs;
    }
    return with_run > 0 && programs > 1;
}

enum class NamesOf { works, works_and_programs };

/// Adds the names on the way to each such file, at any depth.
// NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the folders are.
void add_names(NamesOf files, const FolderEntry& folder, const Name& own, Names& names) {
    for (const FolderEntry& entry : folder.entries) {
        if (entry.works() == 0 && (files == NamesOf::works || !entry.has_source)) continue;
        names.insert(name_besides(own, entry));
        add_names(files, entry, own, names);
    }
}

Names recurring_among(const FolderEntries& entries, NamesOf files) {
    std::map<Name, int> folders_with;
    Names recurring;
    for (const FolderEntry& entry : entries) {
        if (!entry.is_folder()) continue;
        Names names;
        add_names(files, entry, name_in(entry.title()), names);
        for (const Name& name : names) {
            if (++folders_with[name] == fewest_folders_with_recurring_name) recurring.insert(name);
        }
    }
    return recurring;
}

/// Whether `inner` holds all of the folder's runs, or if there are none, all its other works or all
/// that is in it.
bool is_wrapped_in(const FolderEntry& folder, const FolderEntry& inner) {
    if (folder.has_run()) return inner.run_files == folder.run_files;
    if (folder.works() > 1) return inner.works() == folder.works();
    return folder.entries.size() == 1 && &inner == &folder.entries.front();
}

/// The next folder below `outer` that the runs of `folder` are wrapped in, or null.
const FolderEntry* next_wrapper(const FolderEntry& folder, const FolderEntry& outer) {
    for (const FolderEntry& inner : outer.entries) {
        if (inner.is_folder() && is_wrapped_in(folder, inner)) return &inner;
    }
    return nullptr;
}

/// Decides on each folder among the entries of a class, with an eye on those beside it.
class Siblings {
public:
    explicit Siblings(const FolderEntries& entries)
        : entries_(static_cast<int>(entries.size())),
          recurring_(recurring_among(entries, NamesOf::works)),
          recurring_programs_(recurring_among(entries, NamesOf::works_and_programs)) {
        for (const FolderEntry& entry : entries) {
            with_runs_ += entry.has_run() ? 1 : 0;
            plain_students_ += is_plain_student(entry) ? 1 : 0;
        }
    }

    [[nodiscard]] bool holds_students(const FolderEntry& folder) const {
        if (has_download(folder)) return true;
        if (name_in(folder.title()).empty()) return is_filled_tray(folder);
        if (is_named_for_late_work(folder.title()) && is_filled_tray(folder)) return true;
        return has_new_names(folder) || outnumbers_siblings(folder);
    }

private:
    /// A folder that wraps all the runs is looked through, unless it is `closed`. So is one of the
    /// `trays`.
    static View view_of(const FolderEntry& folder, const Names& trays,
                        const FolderEntry* closed = nullptr) {
        const auto is_tray = [&](const FolderEntry& inner, const Name& name) {
            return (is_wrapped_in(folder, inner) && &inner != closed) || trays.count(name) > 0;
        };
        return {folder, name_in(folder.title()), is_tray};
    }

    /// Whether the entry has runs, and shows no sign of a second student.
    [[nodiscard]] bool is_plain_student(const FolderEntry& entry) const {
        if (!entry.has_run() || entry.works() < 2) return entry.has_run();
        const View view = view_of(entry, recurring_);
        return view.hand_ins(recurring_) < 2 && !view.has_two_named_programs(recurring_programs_);
    }

    /// A tray holds students if most of its entries have names, or one name has a hand-in. But
    /// "submissions/" may hold only "run1.txt", "run2.txt" and so on, with no name among them.
    [[nodiscard]] bool is_filled_tray(const FolderEntry& tray) const {
        const View view(tray, {});
        if (view.surplus_of_names() + view.named_by_device() > 0 || view.hand_ins() > 0)
            return true;
        const bool is_all_there_is = with_runs_ == 1 && !tray.has_source;
        return tray.run_files >= (is_all_there_is ? 2 : fewest_without_names) ||
               has_two_programs(tray);
    }

    /// The folder with all the runs may be a wrapper, or that of the only student who sent plain
    /// text. So each such folder is tried both ways.
    [[nodiscard]] bool has_new_names(const FolderEntry& folder) const {
        if (folder.works() < 2) return false;
        for (const auto* closed = &folder; closed != nullptr;
             closed = next_wrapper(folder, *closed)) {
            if (has_enough_new_names(view_of(folder, recurring_, closed))) return true;
        }
        return false;
    }

    /// A name that recurs in the siblings, as "Ausgabe.txt" may, is no student's. Two names are
    /// enough if no student stands beside the folder, or if they cannot be one program's runs.
    [[nodiscard]] bool has_enough_new_names(const View& view) const {
        if (view.has_two_named_programs(recurring_programs_)) return true;
        const int names = view.hand_ins(recurring_);
        if (view.is_one_program() && names <= plain_students_) return false;
        const bool are_two_enough =
            plain_students_ == 0 || view.has_only_works() || view.whole_hand_ins(recurring_) > 1;
        return names >= (are_two_enough ? 2 : fewest_new_names);
    }

    /// "10a/" and "10b/" may both call their students "01", "02" and so on, and in "Abgaben/" all
    /// may have sent screenshots. Such a folder has more names in it than there are beside it.
    [[nodiscard]] bool outnumbers_siblings(const FolderEntry& folder) const {
        const View view = view_of(folder, {});
        const int names = view.names_with_runs_or_folders();
        return names >= fewest_without_names && names > entries_ && !view.is_one_program();
    }

    int entries_;
    int with_runs_ = 0;
    int plain_students_ = 0;
    Names recurring_;
    Names recurring_programs_;  ///< These include a starter's "Square.java", which has no work.
};

/// Adds one name for each run, which is all the names on the way to it.
// NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the folders are.
void add_whole_names(const FolderEntry& folder, const Name& own, const Name& above, Names& names) {
    for (const FolderEntry& entry : folder.entries) {
        if (!entry.has_run()) continue;
        Name name = name_besides(own, entry);
        name.words.insert(name.words.begin(), above.words.begin(), above.words.end());
        name.copy.insert(0, above.copy);
        if (!entry.is_folder() && !name.empty()) names.insert(name);
        add_whole_names(entry, own, name, names);
    }
}

}  // namespace

std::set<const FolderEntry*> classes_among(const FolderEntries& entries) {
    const Siblings siblings(entries);
    std::set<const FolderEntry*> classes;
    for (const FolderEntry& entry : entries) {
        if (entry.is_folder() && siblings.holds_students(entry)) classes.insert(&entry);
    }
    return classes;
}

// A project has source code, runs in few files, one name at most on the way to those, and mostly
// files without a name.
bool is_one_hand_in(const FolderEntry& folder) {
    if (!folder.has_source || folder.run_files >= fewest_without_names) return false;
    const Name own = name_in(real_name_of(folder.path));
    Names names;
    add_whole_names(folder, own, {}, names);
    return names.size() <= 1 && View(folder, own).surplus_of_names() < 0 &&
           !has_two_programs(folder) && !has_download(folder);
}

}  // namespace knights_tour
