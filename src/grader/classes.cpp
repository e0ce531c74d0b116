// A student has a name, and a tray has none. So "Late/" is opened if there are names in it. A
// folder with a name may be a class too, as "10a/" is, and then it has several other names with
// hand-ins in it.
//
// Opening a student's folder by mistake costs the teacher a glance at some extra rows. Leaving a
// class closed costs students their rows. So in doubt a folder is opened.

#include "knights_tour/grader/classes.hpp"

#include <algorithm>
#include <array>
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

/// Two classes may each have an Ann, but what three folders have is the name of a task or a file.
constexpr int fewest_folders_with_recurring_name = 3;

using Names = std::set<Name>;

bool is_folder(const FolderEntry& entry) { return entry.kind == EntryKind::folder; }

/// "Baren_corner.txt" in the folder "Baren/" has only the name "corner".
Name name_besides(const Name& own, const FolderEntry& entry) {
    return name_in(entry.title(), own.words);
}

/// "Screenshot 2026-03-04 at 10.15.png" and "IMG_1234.jpg" were named by a device, not for a
/// person.
bool is_named_by_device(const FolderEntry& entry) {
    constexpr std::array titles{"screen*shot*20?\?-?\?-*", "screenshot_20??????*", "screenshot (*)",
                                "img_????", "img_20??????_*"};
    return !is_folder(entry) && entry.unread_works > 0 &&
           std::any_of(titles.begin(), titles.end(),
                       [&entry](const char* title) { return name_matches(title, entry.title()); });
}

/// What the entries of one name hold between them.
struct Holding {
    int entries = 0;
    bool has_run = false;
    bool has_work = false;  ///< It has a run, a document, an archive or a picture.
    bool has_source = false;
    bool has_folder = false;
    bool has_skipped = false;  ///< It has a link or an excluded entry, which may hold anything.
};

/// What a teacher sees in a folder, by name. The files without a name are counted apart.
class View {
public:
    /// An inner folder is looked through if it has no name besides `own`, or if `is_tray` says so.
    template <typename Test>
    View(const FolderEntry& folder, const Name& own, Test is_tray)
        : has_source_(folder.has_source) {
        for (std::vector folders{&folder}; !folders.empty();) {
            const FolderEntries& entries = folders.back()->entries;
            folders.pop_back();
            for (const FolderEntry& entry : entries) {
                const Name name = name_besides(own, entry);
                if (is_folder(entry) && (name.empty() || is_tray(entry, name))) {
                    folders.push_back(&entry);
                } else if (!name.empty() && is_named_by_device(entry)) {
                    ++named_by_device_;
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

    [[nodiscard]] int named_by_device() const { return named_by_device_; }

    [[nodiscard]] int names_with_runs() const {
        return count([](const Name&, const Holding& one) { return one.has_run; });
    }

    [[nodiscard]] int names_with_runs_or_folders() const {
        return count([](const Name&, const Holding& one) { return one.has_run || one.has_folder; });
    }

    /// "Kim.txt" and "Lee.docx", with no program near them, are hand-ins and no parts of a project.
    /// But where "run.txt" is the only run, "plan.docx" and "horse.png" go with it.
    [[nodiscard]] bool has_only_works() const {
        const auto is_no_work = [](const Name&, const Holding& one) {
            return !one.has_work && !one.has_skipped;
        };
        return !has_source_ && count(is_no_work) == 0 &&
               (!unnamed_.has_run || names_with_runs() > 0);
    }

    /// A run shows a hand-in. Other work must have a program of its name, or lie among works only,
    /// or else each picture in a project would be a student.
    [[nodiscard]] int hand_ins(const Names& besides) const {
        const bool is_work_enough = has_only_works();
        return count([&](const Name& name, const Holding& one) {
            return besides.count(name) == 0 &&
                   (one.has_run || (one.has_work && (is_work_enough || has_program(name))));
        });
    }

    /// The names with both a program and its work. "Versuch 1" and "Versuch 2" count as one.
    [[nodiscard]] int whole_hand_ins(const Names& besides = {}) const {
        Names stems;
        for (const auto& [name, holding] : named_) {
            if (!holding.has_work || !has_program(name) || besides.count(name) > 0) continue;
            Name stem = name;
            WordList& words = stem.words;
            words.erase(std::remove_if(words.begin(), words.end(), is_short_number), words.end());
            if (!holding.has_source) stem.copy.clear();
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
        holding.has_work = holding.has_work || entry.works() > 0;
        holding.has_source = holding.has_source || entry.has_source;
        holding.has_folder = holding.has_folder || is_folder(entry);
        holding.has_skipped = holding.has_skipped || entry.kind == EntryKind::excluded ||
                              entry.file.content == Content::link;
    }

    /// "Khan.java" is the program of "Khan output (1).txt" too.
    [[nodiscard]] bool has_program(const Name& name) const {
        const auto original = named_.find(Name{name.words});
        return named_.at(name).has_source ||
               (original != named_.end() && original->second.has_source);
    }

    template <typename Test>
    [[nodiscard]] int count(Test is_meant) const {
        int meant = 0;
        for (const auto& [name, holding] : named_) meant += is_meant(name, holding) ? 1 : 0;
        return meant;
    }

    bool has_source_;
    std::map<Name, Holding> named_;
    Holding unnamed_;
    int named_by_device_ = 0;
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

/// Adds the names on the way to each work, at any depth.
// NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the folders are.
void add_names_with_works(const FolderEntry& folder, const Name& own, Names& names) {
    for (const FolderEntry& entry : folder.entries) {
        if (entry.works() == 0) continue;
        names.insert(name_besides(own, entry));
        add_names_with_works(entry, own, names);
    }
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
        if (is_folder(inner) && is_wrapped_in(folder, inner)) return &inner;
    }
    return nullptr;
}

/// Decides on each folder among the entries of a class, with an eye on those beside it.
class Siblings {
public:
    explicit Siblings(const FolderEntries& entries) : entries_(static_cast<int>(entries.size())) {
        std::map<Name, int> folders_with;
        for (const FolderEntry& entry : entries) {
            if (!is_folder(entry)) continue;
            Names names;
            add_names_with_works(entry, name_in(entry.title()), names);
            for (const Name& name : names) {
                if (++folders_with[name] == fewest_folders_with_recurring_name)
                    recurring_.insert(name);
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
        return entry.has_run() &&
               (entry.works() < 2 || view_of(entry, recurring_).hand_ins(recurring_) < 2);
    }

    /// "submissions/" may hold only "run1.txt", "run2.txt" and so on, with no name among them.
    [[nodiscard]] bool is_filled_tray(const FolderEntry& tray) const {
        const View view(tray, {});
        if (view.surplus_of_names() + view.named_by_device() > 0 || view.names_with_runs() > 0)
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

    /// A name that recurs in the siblings, as "Ausgabe.txt" may, is no student's.
    [[nodiscard]] bool has_enough_new_names(const View& view) const {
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
};

/// Adds one name for each run, which is all the names on the way to it.
// NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the folders are.
void add_whole_names(const FolderEntry& folder, const Name& own, const Name& above, Names& names) {
    for (const FolderEntry& entry : folder.entries) {
        if (!entry.has_run()) continue;
        Name name = name_besides(own, entry);
        name.words.insert(name.words.begin(), above.words.begin(), above.words.end());
        name.copy.insert(0, above.copy);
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
