#include "knights_tour/grader/reading.hpp"

#include <algorithm>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

#include "knights_tour/grader/find/letters.hpp"
#include "knights_tour/grader/platform.hpp"
#include "knights_tour/input/paths.hpp"

namespace knights_tour {
namespace {

namespace fs = std::filesystem;

/// A link has the status of what it leads to.
fs::file_status status_of(const std::string& path) {
    std::error_code ignored;
    return fs::status(path_of(path), ignored);
}

bool is_our_output(const std::string& path) {
    static const std::vector<FileId> outputs = output_files();
    return !outputs.empty() && std::count(outputs.begin(), outputs.end(), id_of(path)) > 0;
}

/// No student wrote what is hidden, what a system or a library left, or the sheet that we write.
bool is_clutter(const std::string& path, const std::string& name) {
    constexpr std::string_view left_by_others =
        " __macosx thumbs.db desktop.ini node_modules site-packages ";
    return name[0] == '.' || is_one_of(left_by_others, in_lower_case(name)) || is_our_output(path);
}

FolderEntry read_file_entry(const std::string& path, const Settings& settings) {
    FolderEntry entry{EntryKind::file, check_file(path, settings)};
    entry.run_files = entry.file.runs.empty() ? 0 : 1;
    entry.has_source = is_source(entry.file);
    return entry;
}

// NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the folders are.
FolderEntry read_folder(const std::string& path, const Settings& settings) {
    FolderEntry folder{EntryKind::folder, {printable(path), last_name_in(path)}, path};
    std::error_code error;
    const std::vector<std::string> names = in_order_of_name(names_in(path, error));
    if (error) {
        const InputError refusal(path, "the folder cannot be read: " + error.message());
        return {EntryKind::file, {folder.file.name, folder.name(), {}, {refusal.what()}}};
    }
    folder.entries.reserve(names.size());
    const std::string prefix = with_slash(path);
    for (const std::string& name : names) {
        const std::string inner = prefix + name;
        const fs::file_status found = status_of(inner);
        // Reading a device or a pipe might never end.
        if (fs::is_other(found) || is_clutter(inner, name)) {
            folder.has_clutter = true;
            continue;
        }
        if (is_excluded(name, settings)) {
            folder.entries.push_back({EntryKind::excluded, {printable(inner), name}});
        } else if (!fs::is_directory(found)) {
            folder.entries.push_back(read_file_entry(inner, settings));
        } else if (is_link(inner)) {
            folder.entries.push_back({EntryKind::link, {printable(inner), name}, inner, {}, 1});
        } else {
            folder.entries.push_back(read_folder(inner, settings));
        }
        folder.run_files += folder.entries.back().run_files;
        folder.has_source = folder.has_source || folder.entries.back().has_source;
    }
    return folder;
}

}  // namespace

FolderEntries read_arguments(std::vector<std::string> arguments, const Settings& settings) {
    // If nothing else is named, the output file is read, so that the teacher is told what is wrong.
    if (!std::all_of(arguments.begin(), arguments.end(), is_our_output))
        arguments.erase(std::remove_if(arguments.begin(), arguments.end(), is_our_output),
                        arguments.end());
    FolderEntries entries;
    for (const std::string& path : arguments) entries.push_back(read_entry(path, settings));
    return entries;
}

FolderEntry read_entry(const std::string& path, const Settings& settings) {
    const bool is_folder = path != "-" && fs::is_directory(status_of(path));
    return is_folder ? read_folder(path, settings) : read_file_entry(path, settings);
}

bool is_excluded(const std::string& name, const Settings& settings) {
    return std::any_of(settings.excluded.begin(), settings.excluded.end(),
                       [&name](const std::string& pattern) { return name_matches(pattern, name); });
}

}  // namespace knights_tour
