#include "reading.hpp"

#include <algorithm>
#include <string_view>

#include "../input/folders.hpp"
#include "../input/letter_case.hpp"
#include "../input/platform.hpp"

namespace knights_tour {
namespace {

/// A class may be made of links to students' folders. Deeper links could lead round in a circle.
enum class Links { followed, skipped };

/// No student wrote what is hidden, what a system or a library left, or the sheet that we write.
bool is_clutter(const std::string& path, const std::string& name) {
    constexpr std::string_view left_by_others =
        " __macosx thumbs.db desktop.ini node_modules site-packages ";
    static const std::vector<std::string> outputs = output_files();
    const auto is_this = [&](const std::string& output) {
        return last_name_in(output) == name && is_same_file(output, path);
    };
    return name[0] == '.' || is_one_of(left_by_others, in_lower_case(name)) ||
           std::any_of(outputs.begin(), outputs.end(), is_this);
}

// NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the folders are.
FolderEntry read_entry(const std::string& path, PathKind kind, Links links,
                       const Settings& settings) {
    if (path == "-" || kind != PathKind::folder) {
        FolderEntry entry{EntryKind::file, check_file(path, settings)};
        entry.has_run = !entry.file.runs.empty();
        return entry;
    }
    FolderEntry folder{EntryKind::folder, {printable(path), last_name_in(path)}};
    try {
        for (const std::string& inner : in_order_of_name(paths_in(path))) {
            const std::string name = last_name_in(inner);
            const PathKind inner_kind = kind_of(inner);
            if (inner_kind == PathKind::device || is_clutter(inner, name) ||
                (inner_kind == PathKind::folder && links == Links::skipped && is_link(inner))) {
                folder.has_clutter = true;
            } else if (is_excluded(name, settings)) {
                folder.entries.push_back({EntryKind::excluded, {printable(inner), name}});
            } else {
                folder.entries.push_back(read_entry(inner, inner_kind, Links::skipped, settings));
                folder.has_run = folder.has_run || folder.entries.back().has_run;
            }
        }
    } catch (const InputError& error) {
        folder.kind = EntryKind::file;  // It is reported as a file that cannot be opened is.
        folder.file.errors.emplace_back(error.what());
    }
    return folder;
}

}  // namespace

FolderEntries read_arguments(const std::vector<std::string>& arguments, const Settings& settings) {
    const Links links = arguments.size() == 1 ? Links::followed : Links::skipped;
    FolderEntries entries;
    for (const std::string& path : arguments)
        entries.push_back(read_entry(path, kind_of(path), links, settings));
    return entries;
}

bool is_excluded(const std::string& name, const Settings& settings) {
    return std::any_of(settings.excluded.begin(), settings.excluded.end(),
                       [&name](const std::string& pattern) { return name_matches(pattern, name); });
}

}  // namespace knights_tour
