#include "knights_tour/grader/view.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace knights_tour {
namespace {

/// "Screenshot 2026-03-04 at 10.15.png" and "IMG_1234.jpg" are named for no person.
bool is_named_by_device(const FolderEntry& entry) {
    constexpr std::array titles{R"(screen*shot*20??-??-*)", "screenshot_20??????*",
                                "screenshot (*)", "img_????", "img_20??????_*"};
    return !entry.is_folder() && entry.unread_works > 0 &&
           std::any_of(titles.begin(), titles.end(),
                       [&entry](const char* title) { return name_matches(title, entry.title()); });
}

/// "Versuch 1" and "Versuch 2" have one stem.
WordList stem_of(WordList words) {
    words.erase(std::remove_if(words.begin(), words.end(), is_short_number), words.end());
    return words;
}

}  // namespace

Name name_besides(const Name& own, const FolderEntry& entry) {
    return name_in(entry.title(), own.words);
}

View::View(const FolderEntry& folder, const Name& own, const FolderTest& is_tray)
    : has_source_(folder.has_source) {
    for (std::vector folders{&folder}; !folders.empty();) {
        const FolderEntries& entries = folders.back()->entries;
        folders.pop_back();
        for (const FolderEntry& entry : entries) {
            const Name name = name_besides(own, entry);
            if (entry.is_folder() && (name.empty() || (is_tray && is_tray(entry, name)))) {
                folders.push_back(&entry);
            } else if (!name.empty() && is_named_by_device(entry)) {
                ++named_by_device_;
            } else {
                (name.empty() ? unnamed_ : named_[name]).add(entry);
            }
        }
    }
}

int View::surplus_of_names() const {
    int surplus = -unnamed_.entries;
    for (const auto& [name, holding] : named_) surplus += holding.entries;
    return surplus;
}

int View::names_with_runs_or_folders() const {
    int names = 0;
    for (const auto& [name, holding] : named_)
        names += holding.has_run || holding.has_folder ? 1 : 0;
    return names;
}

bool View::has_only_works() const {
    bool has_named_run = false;
    for (const auto& [name, holding] : named_) {
        if (!holding.has_work && !holding.has_skipped) return false;
        has_named_run = has_named_run || holding.has_run;
    }
    // Where "run.txt" is the only run, "plan.docx" and "horse.png" go with it.
    return !has_source_ && (has_named_run || !unnamed_.has_run);
}

// A run shows a hand-in. Another work must have a program of its name, or lie among works only,
// or else each picture in a project would be a student.
int View::hand_ins(const Names& besides) const {
    const bool is_work_enough = has_only_works();
    int names = 0;
    for (const auto& [name, holding] : named_) {
        if (!holding.has_work || besides.count(name) > 0) continue;
        names += holding.has_run || is_work_enough || has_program(name) ? 1 : 0;
    }
    return names;
}

int View::whole_hand_ins(const Names& besides) const {
    Names stems;
    for (const auto& [name, holding] : named_) {
        if (!holding.has_work || !has_program(name) || besides.count(name) > 0) continue;
        stems.insert({stem_of(name.words), holding.has_source ? name.copy : ""});
    }
    return static_cast<int>(stems.size());
}

bool View::has_two_named_programs(const Names& recurring) const {
    if (unnamed_.has_source || unnamed_.has_run) return false;
    Names stems;
    for (const auto& [name, holding] : named_) {
        if (!holding.has_source) continue;
        if (recurring.count(name) > 0) return false;
        stems.insert({stem_of(name.words), name.copy});
    }
    return stems.size() > 1 && whole_hand_ins() > 0;
}

// "Khan.java" is the program of "Khan output (1).txt" too.
bool View::has_program(const Name& name) const {
    const auto original = named_.find(Name{name.words});
    return named_.at(name).has_source || (original != named_.end() && original->second.has_source);
}

void View::Holding::add(const FolderEntry& entry) {
    ++entries;
    has_run = has_run || entry.has_run();
    has_work = has_work || entry.works() > 0;
    has_source = has_source || entry.has_source;
    has_folder = has_folder || entry.is_folder();
    has_skipped =
        has_skipped || entry.kind == EntryKind::excluded || entry.file.content == Content::link;
}

}  // namespace knights_tour
