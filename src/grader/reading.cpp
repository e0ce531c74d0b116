#include "knights_tour/grader/reading.hpp"

#include <algorithm>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

#include "knights_tour/grader/find/letters.hpp"
#include "knights_tour/input/paths.hpp"
#include "knights_tour/input/platform.hpp"

namespace knights_tour {
namespace {

/// A class may be made of links to students' folders. Deeper links could lead round in a circle.
enum class Links { followed, skipped };

/// A pipe is a device too, and reading one might never end. A link is what it leads to.
enum class PathKind { file, folder, device };

PathKind kind_of(const std::string& path) {
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(path_of(path), ignored);
    if (std::filesystem::is_directory(status)) return PathKind::folder;
    return std::filesystem::is_other(status) ? PathKind::device : PathKind::file;
}

std::vector<std::string> paths_in(const std::string& folder) {
    const std::string prefix = with_slash(folder);
    std::vector<std::string> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path_of(folder), error), end;
         !error && entry != end; entry.increment(error)) {
        paths.push_back(prefix + name_of(entry->path().filename()));
    }
    if (error) throw InputError(folder, "the folder cannot be read: " + error.message());
    return in_order_of_name(std::move(paths));
}

/// No student wrote what is hidden, what a system or a library left, or the sheet that we write.
bool is_clutter(const std::string& path, const std::string& name) {
    constexpr std::string_view left_by_others =
        " __macosx thumbs.db desktop.ini node_modules site-packages ";
    static const std::vector<std::string> outputs = output_files();
    const auto is_this = [&](const std::string& output) {
        std::error_code ignored;
        return last_name_in(output) == name &&
               std::filesystem::equivalent(path_of(output), path_of(path), ignored);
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
        for (const std::string& inner : paths_in(path)) {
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

std::string with_slash(const std::string& folder) {
    const bool has_backslashes = std::filesystem::path::preferred_separator == '\\' &&
                                 folder.find('\\') != std::string::npos;
    const char slash = has_backslashes ? '\\' : '/';
    return path_of(folder).has_filename() ? folder + slash : folder;
}

}  // namespace knights_tour
