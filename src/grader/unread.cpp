#include "knights_tour/grader/unread.hpp"

#include <algorithm>
#include <vector>

#include "knights_tour/grader/paths.hpp"

namespace knights_tour {
namespace {

constexpr std::size_t most_files_named = 3;

/// The file's path without the student's folder, or without the folder that their group lies in.
std::string short_name_of(const CheckedFile& file, const Student& student) {
    for (const std::string& folder :
         {with_slash(student.name), with_slash(folder_of(student.name))}) {
        if (file.name.rfind(folder, 0) == 0) return file.name.substr(folder.size());
    }
    return file.name;
}

}  // namespace

std::optional<std::string> why_unread(const Student& student) {
    const std::vector<CheckedFile>& files = student.files;
    if (student.has_run()) return std::nullopt;
    if (student.handout)
        return "no run of their own; " + student.handout->account + files_to_open(student);
    if (student.kind == HandInKind::file || student.kind == HandInKind::argument_file) {
        if (!files.front().errors.empty()) return std::nullopt;
        return "no run found; expected a grid of move numbers or a list of squares";
    }
    if (files.empty() && student.has_skipped) return "no run found; every file in it is skipped";
    if (files.empty()) return "no run found; the folder is empty";
    return "no run found in " + counted(static_cast<int>(files.size()), "file") +
           files_to_open(student);
}

std::string files_to_open(const Student& student) {
    std::vector<std::string> names;
    std::vector<std::string> others;
    for (const CheckedFile& file : student.files) {
        if (file.content == Content::not_plain_text)
            (is_document(file) ? names : others).push_back(short_name_of(file, student));
    }
    if (!student.has_run()) names.insert(names.end(), others.begin(), others.end());
    std::string text;
    for (std::size_t at = 0; at < std::min(names.size(), most_files_named); ++at)
        text += (at == 0 ? "; not plain text: " : ", ") + names[at];
    if (names.size() <= most_files_named) return text;
    return text + " and " + std::to_string(names.size() - most_files_named) + " more";
}

}  // namespace knights_tour
