#include "checked_hand_in.hpp"

#include <algorithm>
#include <array>
#include <exception>
#include <utility>

#include "../input/folders.hpp"
#include "../input/letter_case.hpp"
#include "../input/platform.hpp"
#include "knights_tour/input/error.hpp"
#include "skipping.hpp"

namespace knights_tour {
namespace {

constexpr std::size_t most_files_named = 3;

/// These are no plain text, even if their first bytes look like it, and may well hold the run.
bool is_document(const std::string& path) {
    constexpr std::array documents{"docx", "doc", "odt", "pages", "xlsx", "pdf", "rtf", "zip"};
    const std::string ending = in_lower_case(path.substr(path.rfind('.') + 1));
    return std::find(documents.begin(), documents.end(), ending) != documents.end();
}

/// Names what the teacher may have to open by hand, without the `folder` that it all lies in.
std::string files_to_open(const std::vector<CheckedFile>& files, const std::string& folder) {
    std::vector<std::string> names;
    for (const CheckedFile& file : files) {
        if (file.content == Content::not_plain_text)
            names.push_back(file.name.substr(folder.size()));
    }
    std::stable_partition(names.begin(), names.end(), is_document);
    std::string text;
    for (std::size_t at = 0; at < std::min(names.size(), most_files_named); ++at)
        text += (at == 0 ? "; not plain text: " : ", ") + names[at];
    if (names.size() <= most_files_named) return text;
    return text + " and " + std::to_string(names.size() - most_files_named) + " more";
}

/// Checks the files of one folder or group.
class FolderChecker {
public:
    explicit FolderChecker(const Settings& settings) : settings_(settings) {}

    void add_group(const std::vector<SiteEntry>& group) {
        for (const auto& [path, own_name_length, sent_again] : group) {
            OwnNames names = own_names_for(path.substr(path.size() - own_name_length), sent_again);
            if (is_excluded(path, settings_) || is_excluded(names, settings_)) {
                has_skipped_ = true;
            } else if (is_folder(path)) {
                add_folder(path);
            } else {
                add_file(path, std::move(names));
            }
        }
    }

    // NOLINTNEXTLINE(misc-no-recursion): as deep as the folders are, since no link is followed
    void add_folder(const std::string& folder) {
        try {
            for (const std::string& path : in_order_of_name(paths_in(folder))) {
                const bool is_subfolder = is_folder(path);
                if (is_clutter(path) || is_excluded(path, settings_) ||
                    (is_subfolder && is_link(path))) {
                    has_skipped_ = true;
                } else if (is_subfolder) {
                    add_folder(path);
                } else {
                    add_file(path, {last_name_in(path)});
                }
            }
        } catch (const InputError& error) {
            files_.push_back({printable(folder), {}, {error.what()}});
        }
    }

    /// `folder` is the part of the files' names that a message leaves out.
    CheckedHandIn take_hand_in(const std::string& name, const std::string& folder) {
        CheckedHandIn hand_in{name, {}};
        if (!has_run(files_))
            hand_in.files.push_back({name, {}, {name + ": " + no_run_message(folder)}});
        for (CheckedFile& file : files_) {
            if (file.content == Content::runs) hand_in.files.push_back(std::move(file));
        }
        return hand_in;
    }

private:
    void add_file(const std::string& path, OwnNames names) {
        CheckedFile& file = files_.emplace_back(check_file(path, settings_));
        if (file.runs.empty() && is_document(path)) file.content = Content::not_plain_text;
        file.own_names = std::move(names);
    }

    [[nodiscard]] std::string no_run_message(const std::string& folder) const {
        if (files_.empty() && has_skipped_) return "no run found; every file in it is skipped";
        if (files_.empty()) return "no run found; the folder is empty";
        return "no run found in " + counted(static_cast<int>(files_.size()), "file") +
               files_to_open(files_, folder);
    }

    const Settings& settings_;
    std::vector<CheckedFile> files_;
    bool has_skipped_ = false;
};

CheckedHandIn check_files_of(const Student& student, const Settings& settings) {
    const std::string& path = student.name;
    FolderChecker checker(settings);
    if (!student.group.empty()) {
        checker.add_group(student.group);
        return checker.take_hand_in(printable(path), printable(folder_part_of(path)));
    }
    if (path != "-" && is_folder(path)) {
        checker.add_folder(path);
        return checker.take_hand_in(printable(path), printable(with_slash(path)));
    }
    CheckedHandIn hand_in;
    hand_in.name = hand_in.files.emplace_back(check_file(path, settings)).name;
    return hand_in;
}

}  // namespace

CheckedHandIn check_hand_in(const Student& student, const Settings& settings) {
    try {
        return check_files_of(student, settings);
    } catch (const std::exception& error) {
        const std::string name = printable(student.name);
        return {name, {{name, {}, {name + ": " + printable(error.what())}}}};
    }
}

}  // namespace knights_tour
