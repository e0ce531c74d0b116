#include "checked_hand_in.hpp"

#include <algorithm>
#include <utility>

#include "../input/folders.hpp"
#include "../input/platform.hpp"
#include "knights_tour/input/error.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// These are no plain text, even if their first bytes look like it.
bool is_document(const std::string& path) {
    std::string ending = path.substr(path.rfind('.') + 1);
    std::transform(ending.begin(), ending.end(), ending.begin(), to_lower);
    return ending == "docx" || ending == "pdf" || ending == "zip" || ending == "rtf";
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the folders are, since no link is followed
void check_folder(const std::string& folder, const Settings& settings,
                  std::vector<CheckedFile>& files) {
    try {
        for (const std::string& path : in_order_of_name(paths_in(folder))) {
            if (!is_folder(path)) {
                CheckedFile& file = files.emplace_back(check_file(path, settings));
                if (file.runs.empty() && is_document(path)) file.content = Content::not_plain_text;
            } else if (!is_link(path)) {
                check_folder(path, settings, files);
            }
        }
    } catch (const InputError& error) {
        files.push_back({printable(folder), {}, {error.what()}});
    }
}

/// Names what the teacher may have to open by hand.
std::string no_run_message(const std::string& folder, const std::vector<CheckedFile>& files) {
    std::string documents;
    for (const CheckedFile& file : files) {
        if (file.content != Content::not_plain_text) continue;
        documents += documents.empty() ? "; not plain text: " : ", ";
        documents += file.name.substr(file.name.find_first_not_of("/\\", folder.size()));
    }
    if (files.empty()) return folder + ": no run found; the folder is empty";
    return folder + ": no run found in " + counted(static_cast<int>(files.size()), "file") +
           documents;
}

}  // namespace

std::vector<std::string> hand_ins_meant_by(const std::vector<std::string>& arguments) {
    const bool is_class = arguments.size() == 1 && arguments[0] != "-" && is_folder(arguments[0]);
    if (!is_class) return files_meant_by(arguments);
    const std::vector<std::string> paths = in_order_of_name(paths_in(arguments[0]));
    return paths.empty() ? arguments : paths;
}

CheckedHandIn check_hand_in(const std::string& path, const Settings& settings) {
    CheckedHandIn hand_in{printable(path), {}};
    std::vector<CheckedFile>& files = hand_in.files;
    if (path == "-" || !is_folder(path)) {
        hand_in.name = files.emplace_back(check_file(path, settings)).name;
        return hand_in;
    }
    check_folder(path, settings, files);
    const auto has_run = [](const CheckedFile& file) { return !file.runs.empty(); };
    if (std::none_of(files.begin(), files.end(), has_run))
        files.insert(files.begin(), {hand_in.name, {}, {no_run_message(hand_in.name, files)}});
    const auto is_passed_over = [](const CheckedFile& file) {
        return file.content != Content::runs;
    };
    files.erase(std::remove_if(files.begin(), files.end(), is_passed_over), files.end());
    return hand_in;
}

}  // namespace knights_tour
