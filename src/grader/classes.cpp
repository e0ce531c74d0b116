// A student has a name, and a tray has none. So "Late/" is opened if there are names in it. A
// folder with a name may be a class too, as "10a/" is, and then it has several other names with
// runs in it.
//
// Opening a student's folder by mistake costs the teacher a glance at some extra rows. Leaving a
// class closed costs students their rows. So in doubt a folder is opened.

#include "knights_tour/grader/classes.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "knights_tour/grader/names.hpp"
#include "knights_tour/grader/paths.hpp"
#include "knights_tour/grader/sites.hpp"

namespace knights_tour {
namespace {

/// One student often has two runs under names of their own choosing, but seldom three.
constexpr int fewest_new_names = 3;

/// So many files or folders may be a class, whatever they are called.
constexpr int fewest_without_names = 5;

using Names = std::set<Name>;

bool is_folder(const FolderEntry& entry) { return entry.kind == EntryKind::folder; }

/// "Baren_corner.txt" in the folder "Baren/" has only the name "corner".
Name name_besides(const Name& own, const FolderEntry& entry) { return name_in(entry.title(), own); }

/// What the entries of one name hold between them.
struct Holding {
    int entries = 0;
    bool has_run = false;
    bool has_source = false;
    bool has_folder = false;
};

/// What a teacher sees in a folder, by name. The files without a name are counted apart.
class View {
public:
    /// An inner folder is looked through if it has no name besides `own`, or if `is_tray` says so.
    template <typename Test>
    View(const FolderEntry& folder, const Name& own, Test is_tray) {
        for (std::vector folders{&folder}; !folders.empty();) {
            const FolderEntries& entries = folders.back()->entries;
            folders.pop_back();
            for (const FolderEntry& entry : entries) {
                const Name name = name_besides(own, entry);
                if (is_folder(entry) && (name.empty() || is_tray(entry, name))) {
                    folders.push_back(&entry);
                } else {
                    add(entry, name.empty() ? unnamed_ : named_[name]);
                }
            }
        }
    }

    View(const FolderEntry& folder, const Name& own)
        : View(folder, own, [](const FolderEntry&, const Name&) { return false; }) {}

    /// How many more entries have a name than have none.
    [[nodiscard]] int surplus_of_names() const {
        int surplus = -unnamed_.entries;
        for (const auto& [name, holding] : named_) surplus += holding.entries;
        return surplus;
    }

    [[nodiscard]] int names_with_runs(const Names& besides = {}) const {
        return count(
            [&](const auto& one) { return one.second.has_run && besides.count(one.first) == 0; });
    }

    [[nodiscard]] int names_with_runs_or_folders() const {
        return count([](const auto& one) { return one.second.has_run || one.second.has_folder; });
    }

    /// The names with both source code and a run. "Versuch 1" and "Versuch 2" count as one.
    [[nodiscard]] int whole_hand_ins(const Names& besides = {}) const {
        Names stems;
        for (const auto& [name, holding] : named_) {
            if (!holding.has_run || !holding.has_source || besides.count(name) > 0) continue;
            Name stem = name;
            stem.erase(std::remove_if(stem.begin(), stem.end(), is_short_number), stem.end());
            stems.insert(stem);
        }
        return static_cast<int>(stems.size());
    }

    /// "corner.txt", "centre.txt" and "edge.txt" beside "Main.java" may be that program's runs.
    [[nodiscard]] bool is_one_program() const {
        return unnamed_.has_source && whole_hand_ins() < 2;
    }

private:
    static void add(const FolderEntry& entry, Holding& holding) {
        ++holding.entries;
        holding.has_run = holding.has_run || entry.has_run();
        holding.has_source = holding.has_source || entry.has_source;
        holding.has_folder = holding.has_folder || is_folder(entry);
    }

    template <typename Test>
    [[nodiscard]] int count(Test is_meant) const {
        return static_cast<int>(std::count_if(named_.begin(), named_.end(), is_meant));
    }

    std::map<Name, Holding> named_;
    Holding unnamed_;
};

// NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the folders are.
bool has_download(const FolderEntry& folder) {
    return is_folder(folder) &&
           (site_of(folder.entries) != nullptr ||
            std::any_of(folder.entries.begin(), folder.entries.end(), has_download));
}

/// "Knight/" and "Best/" have no names, but each has a program and its run. A second program needs
/// no run if it has a name.
bool has_two_programs(const FolderEntry& folder) {
    int with_run = 0;
    int programs = 0;
    for (const FolderEntry& entry : folder.entries) {
        if (!is_folder(entry) || !entry.has_source) continue;
        if (entry.has_run()) ++with_run;
        if (entry.has_run() || !name_in(entry.title()).empty()) ++programs;
    }
    return with_run > 0 && programs > 1;
}

/// Adds the names on the way to each run, at any depth.
// NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the folders are.
void add_names_with_runs(const FolderEntry& folder, const Name& own, Names& names) {
    for (const FolderEntry& entry : folder.entries) {
        if (!entry.has_run()) continue;
        names.insert(name_besides(own, entry));
        add_names_with_runs(entry, own, names);
    }
}

/// Whether `inner` holds all of the folder's runs, or is its only entry if there are no runs.
bool is_wrapped_in(const FolderEntry& folder, const FolderEntry& inner) {
    if (folder.has_run()) return inner.run_files == folder.run_files;
    return folder.entries.size() == 1 && &inner == &folder.entries.front();
}

/// Decides on each folder among the entries of a class, with an eye on those beside it.
class Siblings {
public:
    explicit Siblings(const FolderEntries& entries) : entries_(static_cast<int>(entries.size())) {
        Names seen;
        for (const FolderEntry& entry : entries) {
            if (!is_folder(entry)) continue;
            Names names;
            add_names_with_runs(entry, name_in(entry.title()), names);
            for (const Name& name : names) {
                if (!seen.insert(name).second) recurring_.insert(name);
            }
        }
        for (const FolderEntry& entry : entries) {
            with_runs_ += entry.has_run() ? 1 : 0;
            plain_students_ += is_plain_student(entry) ? 1 : 0;
        }
    }

    [[nodiscard]] bool holds_students(const FolderEntry& folder) const {
        if (has_download(folder)) return true;
        if (name_in(folder.title()).empty()) return is_filled_tray(folder);
        return has_new_names(folder) || outnumbers_siblings(folder);
    }

private:
    /// A folder that wraps all the runs is looked through, and so is one of the `trays`.
    static View view_of(const FolderEntry& folder, const Names& trays) {
        const auto is_tray = [&](const FolderEntry& inner, const Name& name) {
            return is_wrapped_in(folder, inner) || trays.count(name) > 0;
        };
        return {folder, name_in(folder.title()), is_tray};
    }

    /// Whether the entry has runs, and shows no sign of a second student.
    [[nodiscard]] bool is_plain_student(const FolderEntry& entry) const {
        if (entry.run_files < 2) return entry.has_run();
        return view_of(entry, recurring_).names_with_runs(recurring_) < 2;
    }

    /// "submissions/" may hold only "run1.txt", "run2.txt" and so on, with no name among them.
    [[nodiscard]] bool is_filled_tray(const FolderEntry& tray) const {
        const View view(tray, {});
        if (view.surplus_of_names() > 0 || view.names_with_runs() > 0) return true;
        const bool is_all_there_is = with_runs_ == 1 && !tray.has_source;
        return tray.run_files >= (is_all_there_is ? 2 : fewest_without_names) ||
               has_two_programs(tray);
    }

    /// A name that recurs in a sibling, as "Ausgabe.txt" may, is no student's.
    [[nodiscard]] bool has_new_names(const FolderEntry& folder) const {
        if (folder.run_files < 2) return false;
        const View view = view_of(folder, recurring_);
        const int names = view.names_with_runs(recurring_);
        if (view.is_one_program() && names <= plain_students_) return false;
        const bool are_two_enough = plain_students_ == 0 || view.whole_hand_ins(recurring_) > 1;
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
};

/// Adds one name for each run, which is all the names on the way to it.
// NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the folders are.
void add_whole_names(const FolderEntry& folder, const Name& own, const Name& above, Names& names) {
    for (const FolderEntry& entry : folder.entries) {
        if (!entry.has_run()) continue;
        Name name = name_besides(own, entry);
        name.insert(name.begin(), above.begin(), above.end());
        if (!is_folder(entry) && !name.empty()) names.insert(name);
        add_whole_names(entry, own, name, names);
    }
}

}  // namespace

std::set<const FolderEntry*> classes_among(const FolderEntries& entries) {
    const Siblings siblings(entries);
    std::set<const FolderEntry*> classes;
    for (const FolderEntry& entry : entries) {
        if (is_folder(entry) && siblings.holds_students(entry)) classes.insert(&entry);
    }
    return classes;
}

bool is_one_hand_in(const FolderEntry& folder) {
    if (!folder.has_source || folder.run_files >= fewest_without_names) return false;
    const Name own = name_in(real_name_of(folder.path));
    Names names;
    add_whole_names(folder, own, {}, names);
    return names.size() <= 1 && View(folder, own).surplus_of_names() < 0 &&
           !has_two_programs(folder) && !has_download(folder);
}

}  // namespace knights_tour
