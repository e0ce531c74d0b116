#include "knights_tour/grader/reading.hpp"

#include <algorithm>
#include <filesystem>
#include <string_view>
#include <system_error>

#include "knights_tour/grader/find/letters.hpp"
#include "knights_tour/grader/paths.hpp"
#include "knights_tour/grader/platform.hpp"
#include "knights_tour/input/paths.hpp"

namespace knights_tour {
namespace {

namespace fs = std::filesystem;

/// A class may be made of links to students' folders. Deeper links could lead round in a circle.
enum class Links { followed, skipped };

/// A link has the status of what it leads to.
fs::file_status status_of(const std::string& path) {
    std::error_code ignored;
    return fs::status(path_of(path), ignored);
}

/// No student wrote what is hidden, what a system or a library left, or the sheet that we write.
bool is_clutter(const std::string& path, const std::string& name) {
    constexpr std::string_view left_by_others =
        " __macosx thumbs.db desktop.ini node_modules site-packages ";
    static const std::vector<std::string> outputs = output_files();
    const auto is_this = [&](const std::string& output) {
        std::error_code ignored;
        return last_name_in(output) == name &&
               fs::equivalent(path_of(output), path_of(path), ignored);
    };
    return name[0] == '.' || is_one_of(left_by_others, in_lower_case(name)) ||
           std::any_of(outputs.begin(), outputs.end(), is_this);
}

// NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the folders are.
FolderEntry read_entry(const std::string& path, fs::file_status status, Links links,
                       const Settings& settings) {
    if (path == "-" || !fs::is_directory(status)) {
        FolderEntry entry{EntryKind::file, check_file(path, settings)};
        entry.has_run = !entry.file.runs.empty();
        return entry;
    }
    FolderEntry folder{EntryKind::folder, {printable(path), last_name_in(path)}};
    std::error_code error;
    const std::vector<std::string> names = in_order_of_name(names_in(path, error));
    if (error) {
        const InputError refusal(path, "the folder cannot be read: " + error.message());
        return {EntryKind::file, {folder.file.name, folder.name(), {}, {refusal.what()}}};
    }
    const std::string prefix = with_slash(path);
    for (const std::string& name : names) {
        const std::string inner = prefix + name;
        const fs::file_status found = status_of(inner);
        const bool is_skipped_link =
            fs::is_directory(found) && links == Links::skipped && is_link(inner);
        // Reading a device or a pipe might never end.
        if (fs::is_other(found) || is_skipped_link || is_clutter(inner, name)) {
            folder.has_clutter = true;
        } else if (is_excluded(name, settings)) {
            folder.entries.push_back({EntryKind::excluded, {printable(inner), name}});
        } else {
            folder.entries.push_back(read_entry(inner, found, Links::skipped, settings));
            folder.has_run = folder.has_run || folder.entries.back().has_run;
        }
    }
    return folder;
}

}  // namespace

FolderEntries read_arguments(const std::vector<std::string>& arguments, const Settings& settings) {
    const Links links = arguments.size() == 1 ? Links::followed : Links::skipped;
    FolderEntries entries;
    for (const std::string& path : arguments)
        entries.push_back(read_entry(path, status_of(path), links, settings));
    return entries;
}

bool is_excluded(const std::string& name, const Settings& settings) {
    return std::any_of(settings.excluded.begin(), settings.excluded.end(),
                       [&name](const std::string& pattern) { return name_matches(pattern, name); });
}

}  // namespace knights_tour
