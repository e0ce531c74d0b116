#include "knights_tour/grader/reading.hpp"

#include <filesystem>
#include <system_error>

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

FolderEntry read_file_entry(const std::string& path, const Settings& settings) {
    FolderEntry entry{EntryKind::file, check_file(path, settings), path};
    entry.run_files = entry.file.runs.empty() ? 0 : 1;
    entry.unread_works = is_document(entry.file) || is_picture(entry.file) ? 1 : 0;
    entry.has_source = is_source(entry.file);
    return entry;
}

/// A program that is not read still shows by its name that the files beside it are its runs.
FolderEntry unread_entry(const std::string& path, EntryKind kind, Content content) {
    FolderEntry entry{kind, {printable(path), last_name_in(path), {}, {}, content}, path};
    entry.has_source = is_source(entry.file);
    return entry;
}

/// A file that is only in the cloud may hold a run, so unless it is a program it counts as a work.
FolderEntry cloud_entry(const std::string& path) {
    FolderEntry entry = unread_entry(path, EntryKind::file, Content::runs);
    entry.file.errors = {InputError(path, "the file is only in iCloud; download it").what()};
    entry.unread_works = entry.has_source ? 0 : 1;
    return entry;
}

// NOLINTNEXTLINE(misc-no-recursion): It goes as deep as the folders are.
FolderEntry read_folder(const std::string& path, const Settings& settings, Skipper& skipper) {
    FolderEntry folder{EntryKind::folder, {printable(path), last_name_in(path)}, path};
    std::error_code error;
    const std::vector<std::string> names = in_order_of_name(names_in(path, error));
    if (error) {
        const InputError refusal(path, "the folder cannot be read: " + error.message());
        return {EntryKind::file, {folder.file.name, folder.name(), {}, {refusal.what()}}, path};
    }
    folder.entries.reserve(names.size());
    const std::string prefix = with_slash(path);
    for (const std::string& stored_name : names) {
        const std::string name = shown_name_of(stored_name);
        const std::string inner = prefix + name;
        const bool is_excluded = skipper.is_excluded(name);
        const bool is_a_link = is_link(inner);
        const fs::file_status found = is_a_link ? fs::file_status() : status_of(inner);
        // Reading a device or a pipe might never end.
        if (fs::is_other(found) || is_clutter(name) ||
            (!is_a_link && skipper.is_our_output(inner))) {
            folder.has_clutter = true;
            continue;
        }
        if (is_excluded) {
            folder.entries.push_back(unread_entry(inner, EntryKind::excluded, Content::no_run));
        } else if (name != stored_name) {
            folder.entries.push_back(cloud_entry(inner));
        } else if (is_a_link) {
            folder.entries.push_back(unread_entry(inner, EntryKind::file, Content::link));
        } else if (fs::is_directory(found)) {
            folder.entries.push_back(read_folder(inner, settings, skipper));
        } else {
            folder.entries.push_back(read_file_entry(inner, settings));
        }
        folder.run_files += folder.entries.back().run_files;
        folder.unread_works += folder.entries.back().unread_works;
        folder.has_source = folder.has_source || folder.entries.back().has_source;
    }
    return folder;
}

}  // namespace

FolderEntries read_arguments(const std::vector<std::string>& arguments, const Settings& settings,
                             Skipper& skipper) {
    FolderEntries entries;
    for (const std::string& path : arguments) {
        // The output file is read if it is all that is named, so that the teacher gets its error.
        const bool is_last_chance = entries.empty() && &path == &arguments.back();
        if (!is_last_chance && skipper.is_our_output(path)) continue;
        if (const std::string name = last_name_in(path); shown_name_of(name) != name) {
            entries.push_back(cloud_entry(path));
            continue;
        }
        const bool is_folder = path != "-" && fs::is_directory(status_of(path));
        entries.push_back(is_folder ? read_folder(path, settings, skipper)
                                    : read_file_entry(path, settings));
    }
    return entries;
}

}  // namespace knights_tour
