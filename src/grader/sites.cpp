#include "knights_tour/grader/sites.hpp"

#include <algorithm>

#include "knights_tour/input/paths.hpp"

namespace knights_tour {
namespace {

/// Canvas comes last, because the other sites' names may fit it.
const std::vector<Site>& sites() {
    using std::regex;
    static const std::vector<Site> all{
        // Moodle writes "Full Name_71_assignsubmission_file", and "..._file_run.txt" without
        // folders.
        {"Moodle", regex(R"((.+?_\d+)_assignsubmission_[a-z]+_?(.*))")},
        // Blackboard writes "Lab 3_name_attempt_2026-10-01-10-11-12_run.txt", and "...-12.txt" for
        // the receipt. In another language it has another word, such as "intento".
        {"Blackboard", regex(R"((.+?)_attempt_\d{4}(?:-\d\d){5}(?:_(.+)|\.txt))")},
        {"Blackboard", regex(R"((.+?)_[^_]+_\d{4}(?:-\d\d){5}(?:_(.+)|\.txt))"),
         are_blackboard_students},
        // Brightspace writes "397063-2557369 - Full Name - Sep 24, 2026 926 PM", and "... -
        // run.txt"
        // without folders. The date follows the region, so only its year is looked for.
        {"Brightspace", regex(R"((\d+-\d+ - .+?) - .*?2\d{3}.*?(?: - (.+))?)"),
         are_brightspace_students},
        // "397063-2557369 - Full-Name" without a date, and "submission_900", are a student each.
        {"Brightspace", regex(R"((\d{3,}-\d{3,} - .+)())")},
        {"Gradescope", regex(R"((submission_\d{3,})())")},
        // When it grades blind, Canvas writes "anon_aB3xQ_900012_run.txt" and
        // "LATE_anon_aB3xQ_...".
        // The two words are also read the other way round.
        {"Canvas",
         regex(R"(((?:LATE_anon|anon_LATE|anon)_[^_]+)_(?:\d+_(.+)|text\.html|link\.html))"),
         nullptr, SentAgain::gets_number},
        // Otherwise it writes "name_4101_900012_run.txt" and "name_LATE_4101_text.html".
        {"Canvas", regex(R"((.+?_\d+)_(?:\d+_(.+)|text\.html|link\.html))"), are_canvas_students,
         SentAgain::gets_number},
    };
    return all;
}

bool is_download_from(const Site& site, const FolderEntries& entries) {
    Groups groups;
    std::size_t fitting = 0;
    std::size_t others = 0;
    for (const FolderEntry& entry : entries) {
        if (const std::optional<SiteName> name = read_name(entry.name(), site)) {
            groups[name->student].push_back(*name);
            ++fitting;
        } else if (entry.kind != EntryKind::excluded) {
            if (2 * ++others >= entries.size()) return false;
        }
    }
    if (fitting <= others || groups.size() < 2) return false;
    return site.are_students == nullptr || site.are_students(groups);
}

/// Gives "README.md" for "README-1.md", and nothing for a name without such a number.
std::optional<std::string> without_number(std::string name) {
    const std::size_t end = std::min(name.rfind('.'), name.size());
    const std::size_t dash = name.substr(0, end).find_last_not_of("0123456789");
    const bool has_number = dash != std::string::npos && dash + 1 < end && name[dash] == '-';
    if (!has_number) return std::nullopt;
    return name.erase(dash, end - dash);
}

}  // namespace

const Site* site_of(const FolderEntries& entries) {
    for (const Site& site : sites()) {
        if (is_download_from(site, entries)) return &site;
    }
    return nullptr;
}

std::optional<SiteName> read_name(const std::string& name, const Site& site) {
    std::smatch parts;
    if (!std::regex_match(name, parts, site.entry)) return std::nullopt;
    return SiteName{parts[1], name.substr(parts.str(1).size()), parts[2]};
}

std::vector<std::string> own_names_for(const std::string& name, const Site& site) {
    std::vector<std::string> names{name};
    if (site.sent_again == SentAgain::keeps_name) return names;
    while (const auto earlier = without_number(names.back())) names.push_back(*earlier);
    return names;
}

bool is_sites_own(const FolderEntry& file, const FolderEntries& entries) {
    const auto lies_beside = [&entries](const char* pattern) {
        const auto fits = [form = std::regex(pattern)](const FolderEntry& entry) {
            return std::regex_match(entry.name(), form);
        };
        return std::any_of(entries.begin(), entries.end(), fits);
    };
    if (file.kind != EntryKind::file) return false;
    if (name_matches("index.html", file.name())) return lies_beside(R"(\d+-\d+ - .+)");
    return name_matches("submission_metadata.*", file.name()) && lies_beside(R"(submission_\d+)");
}

}  // namespace knights_tour
