#include "knights_tour/grader/unread.hpp"

#include <algorithm>
#include <vector>

namespace knights_tour {
namespace {

constexpr std::size_t most_files_named = 3;

/// Gives "; not plain text: a, b, c and 2 more", or nothing if there are no names.
std::string list_of_few(const std::string& heading, const std::vector<std::string>& names) {
    std::string text;
    for (std::size_t at = 0; at < std::min(names.size(), most_files_named); ++at)
        text += (at == 0 ? "; " + heading + ": " : ", ") + names[at];
    if (names.size() <= most_files_named) return text;
    return text + " and " + std::to_string(names.size() - most_files_named) + " more";
}

}  // namespace

std::optional<std::string> why_unread(const Student& student) {
    const std::vector<CheckedFile>& files = student.files;
    if (student.has_run()) return std::nullopt;
    if (student.kind == HandInKind::link)
        return "this link was not followed; name it as an argument, or copy what it leads to";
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
    std::vector<std::string> links;
    for (const CheckedFile& file : student.files) {
        if (file.content == Content::link) links.push_back(file.path_in_hand_in);
        if (file.content == Content::not_plain_text)
            (is_document(file) ? names : others).push_back(file.path_in_hand_in);
    }
    if (!student.has_run()) names.insert(names.end(), others.begin(), others.end());
    return list_of_few("not plain text", names) +
           list_of_few("a link is followed only if it is given as an argument", links);
}

}  // namespace knights_tour
