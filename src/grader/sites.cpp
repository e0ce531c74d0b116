#include "knights_tour/grader/sites.hpp"

#include <algorithm>
#include <set>

#include "knights_tour/grader/find/letters.hpp"
#include "knights_tour/grader/paths.hpp"

namespace knights_tour {
namespace {

/// A site gives its students long numbers, while a day or a period has two digits at most.
constexpr std::size_t digits_in_long_number = 3;

/// The student whom a group would stand for.
struct Identity {
    std::string name;
    std::string number;
};

/// The name keeps the letters of any alphabet, in lower case. Beside a long number it keeps its
/// digits too, so "labgroup1_4101" and "labgroup2_4102" have two names, but "9_30" and "10_1" one.
Identity identity_of(const std::string& name, const std::string& number) {
    const bool keeps_digits = number.size() >= digits_in_long_number;
    Identity identity{"", number};
    for (const char c : name) {
        if (is_any_letter(c) || (keeps_digits && is_digit(c))) identity.name += to_lower(c);
    }
    return identity;
}

/// The number comes last in "name_4101", "name_LATE_4101" and a quiz's "name4101_question_77". A
/// quiz does not show where a name such as "s4410" ends, so there the name keeps the number too.
Identity identity_on_canvas(const std::string& group) {
    static const std::regex late_or_question(R"(_LATE(?=_)|_question_\d+$)");
    static const std::regex separate_number(R"(_\d+$)");
    const std::string student = std::regex_replace(group, late_or_question, "");
    return identity_of(std::regex_replace(student, separate_number, ""),
                       student.substr(student.find_last_not_of("0123456789") + 1));
}

/// The student's number comes first in "397063-2557369 - Full Name", and then the assignment's.
Identity identity_on_brightspace(const std::string& group) {
    return identity_of(group.substr(group.find(' ')), group.substr(0, group.find('-')));
}

using IdentityReader = Identity (*)(const std::string& group);

/// "period_1" and "period_2" have one name. "lab_3" and "hw_3" have one number, and so have
/// "2026-27 - Period 1" and "2026-27 - Period 2". A number that two names share is no student's.
bool differ_in_identities(const Groups& groups, IdentityReader identity_in) {
    std::set<std::string> names;
    std::map<std::string, std::set<std::string>> names_by_number;
    for (const auto& [group, files] : groups) {
        const Identity identity = identity_in(group);
        names.insert(identity.name);
        names_by_number[identity.number].insert(identity.name);
    }
    std::size_t unshared = 0;
    for (const auto& [number, owners] : names_by_number) unshared += owners.size() == 1 ? 1U : 0U;
    return 2 * names.size() > groups.size() && 2 * unshared > groups.size();
}

/// "lab_3_1001_run.txt" and "lab_3_1002_run.txt" are not one student's: Canvas would have renamed
/// the second file.
bool differ_in_files(const Groups& groups) {
    std::size_t all = 0;
    std::size_t different = 0;
    for (const auto& [group, files] : groups) {
        std::set<std::string_view> own_names;
        for (const SiteName& file : files) own_names.insert(file.own_name);
        all += files.size();
        different += own_names.size();
    }
    return 2 * different > all;
}

/// Whether the groups differ in their names and in their numbers, as Canvas's students do, and do
/// not repeat a file's name. Each must hold for more than half, since two students may share a
/// name.
bool are_canvas_students(const Groups& groups) {
    return differ_in_identities(groups, identity_on_canvas) && differ_in_files(groups);
}

/// This tests only names and numbers. Brightspace keeps each attempt, so files' names repeat.
bool are_brightspace_students(const Groups& groups) {
    return differ_in_identities(groups, identity_on_brightspace);
}

/// Whether most groups have a receipt, and all have one word where "attempt" would stand. In
/// "period1_ann_2026-10-01-10-11-12.txt" that word is the student.
bool are_blackboard_students(const Groups& groups) {
    const auto is_receipt = [](const SiteName& file) { return file.own_name.empty(); };
    std::set<std::string> words;
    std::size_t receipts = 0;
    for (const auto& [group, files] : groups) {
        for (const SiteName& file : files)
            words.insert(file.rest.substr(0, file.rest.find('_', 1)));
        receipts += std::any_of(files.begin(), files.end(), is_receipt) ? 1U : 0U;
    }
    return words.size() == 1 && 2 * receipts > groups.size();
}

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
        // Brightspace writes "397063-2557369 - Full Name - Sep 24, 2026 926 PM", and without
        // folders "... - run.txt". The date follows the region, so only its year is looked for.
        {"Brightspace", regex(R"((\d+-\d+ - .+?) - .*?2\d{3}.*?(?: - (.+))?)"),
         are_brightspace_students},
        // "397063-2557369 - Full-Name" without a date, and "submission_900", are a student each.
        {"Brightspace", regex(R"((\d{3,}-\d{3,} - .+)())")},
        {"Gradescope", regex(R"((submission_\d{3,})())")},
        // When it grades blind, Canvas writes "anon_aB3xQ_900012_run.txt" and
        // "LATE_anon_aB3xQ_...". The two words are also read the other way round.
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
    const std::size_t end = without_ending(name).size();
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
