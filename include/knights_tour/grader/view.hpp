// What a teacher sees in one folder: its names, and which of them have handed something in.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "knights_tour/grader/names.hpp"
#include "knights_tour/grader/reading.hpp"

namespace knights_tour {

using Names = std::set<Name>;

/// "Baren_corner.txt" in the folder "Baren/" has only the name "corner".
Name name_besides(const Name& own, const FolderEntry& entry);

/// A "work" is a file with a run, a document, an archive or a picture.
class View {
public:
    using FolderTest = std::function<bool(const FolderEntry&, const Name&)>;

    /// An inner folder is looked through if it has no name besides `own`, or if `is_tray` says so.
    View(const FolderEntry& folder, const Name& own, const FolderTest& is_tray = nullptr);

    /// How many more entries have a name than have none.
    [[nodiscard]] int surplus_of_names() const;

    /// Pictures such as "IMG_1234.jpg" count here and nowhere else.
    [[nodiscard]] int named_by_device() const { return named_by_device_; }

    [[nodiscard]] int names_with_runs_or_folders() const;

    /// Whether there is no program, and every name has a work, as with "Kim.txt" and "Lee.docx".
    [[nodiscard]] bool has_only_works() const;

    /// The names that show a hand-in.
    [[nodiscard]] int hand_ins(const Names& besides = {}) const;

    /// The names with both a program and a work. "Versuch 1" and "Versuch 2" count as one.
    [[nodiscard]] int whole_hand_ins(const Names& besides = {}) const;

    /// Whether two programs have names, and one of those has a work, as with "Chen.java",
    /// "Chen.txt", "Diaz.java" and "report.pdf". A program or run without a name, or a program with
    /// a `recurring` one, shows that this is one student's project.
    [[nodiscard]] bool has_two_named_programs(const Names& recurring) const;

    /// "corner.txt", "centre.txt" and "edge.txt" beside "Main.java" may be that program's runs.
    [[nodiscard]] bool is_one_program() const {
        return unnamed_.has_source && whole_hand_ins() < 2;
    }

private:
    /// What the entries of one name hold between them.
    struct Holding {
        int entries = 0;
        bool has_run = false;
        bool has_work = false;
        bool has_source = false;
        bool has_folder = false;
        bool has_skipped = false;  ///< It has a link or an excluded entry, which may hold anything.

        void add(const FolderEntry& entry);
    };

    [[nodiscard]] bool has_program(const Name& name) const;

    bool has_source_;
    std::map<Name, Holding> named_;
    Holding unnamed_;
    int named_by_device_ = 0;
};

}  // namespace knights_tour
