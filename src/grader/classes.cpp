// Unzipping puts a folder or two around a class, and a teacher may keep a folder for each period.
// A class has more entries with a run than the folder around it has. One student may have more too,
// with a file for each of the 64 starts, so the folders of a class decide together.

#include "knights_tour/grader/classes.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "knights_tour/grader/find/letters.hpp"
#include "knights_tour/grader/sites.hpp"

namespace knights_tour {
namespace {

/// The folder that holds all of this one's runs, or else its only folder if it has no run.
const FolderEntry* lone_folder_in(const FolderEntry& folder) {
    const auto counts = [&folder](const FolderEntry& entry) {
        return folder.has_run ? entry.has_run : entry.kind == EntryKind::folder;
    };
    const FolderEntries& entries = folder.entries;
    if (std::count_if(entries.begin(), entries.end(), counts) != 1) return nullptr;
    const FolderEntry& lone = *std::find_if(entries.begin(), entries.end(), counts);
    return lone.kind == EntryKind::folder ? &lone : nullptr;
}

/// The entries of "submissions/export/" are taken for those of "submissions/".
const FolderEntries& entries_within(const FolderEntry& folder) {
    const FolderEntry* inner = &folder;
    while (const FolderEntry* lone = lone_folder_in(*inner)) {
        if (site_of(inner->entries) != nullptr) break;
        inner = lone;
    }
    return inner->entries;
}

/// How many entries of each kind a folder has.
struct Census {
    int with_runs = 0;
    int folders = 0;
    int folders_with_runs = 0;
    bool is_download = false;

    void add(const FolderEntry& entry) {
        const int folder = entry.kind == EntryKind::folder ? 1 : 0;
        with_runs += entry.has_run ? 1 : 0;
        folders += folder;
        folders_with_runs += entry.has_run ? folder : 0;
    }
};

/// A name that recurs in a sibling, as "run.txt" does, is no student's and is not counted.
std::vector<std::pair<const FolderEntry*, Census>> folders_among(const FolderEntries& entries) {
    std::map<std::string, std::set<const FolderEntry*>> holders;
    std::vector<std::pair<const FolderEntry*, Census>> folders;
    for (const FolderEntry& folder : entries) {
        if (folder.kind == EntryKind::folder) folders.emplace_back(&folder, Census{});
        for (const FolderEntry& entry : entries_within(folder))
            holders[in_lower_case(entry.name())].insert(&folder);
    }
    for (auto& [folder, census] : folders) {
        const FolderEntries& within = entries_within(*folder);
        census.is_download = site_of(within) != nullptr;
        for (const FolderEntry& entry : within) {
            if (holders[in_lower_case(entry.name())].size() == 1) census.add(entry);
        }
    }
    return folders;
}

}  // namespace

std::map<const FolderEntry*, ClassKind> classes_among(const FolderEntries& entries) {
    Census own;
    for (const FolderEntry& entry : entries) own.add(entry);
    // Where most students sent no run, their folders show how large the class is.
    const int size = std::max(own.with_runs, own.folders - own.folders_with_runs);
    const auto folders = folders_among(entries);

    int voters = 0;
    int larger = 0;
    int surely_larger = 0;  // A student has many files with a run sooner than many such folders.
    for (const auto& [folder, census] : folders) {
        voters += census.is_download || folder->has_run ? 1 : 0;
        larger += census.is_download || census.with_runs > size ? 1 : 0;
        surely_larger += census.is_download || census.folders_with_runs > size ? 1 : 0;
    }
    const bool are_classes = 2 * larger > voters || (larger > 0 && 2 * surely_larger == voters);

    std::map<const FolderEntry*, ClassKind> classes;
    for (const auto& [folder, census] : folders) {
        // Beside other classes, a small period is a class too, but a late student is not.
        const bool may_be_class =
            census.is_download || census.with_runs > 1 || census.folders > size;
        const bool is_large_download = census.is_download && census.with_runs > size;
        if (are_classes ? may_be_class : is_large_download)
            classes[folder] = census.is_download ? ClassKind::download : ClassKind::plain;
    }
    return classes;
}

bool is_download(const FolderEntry& folder) { return site_of(entries_within(folder)) != nullptr; }

}  // namespace knights_tour
