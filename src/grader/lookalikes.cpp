// Names that a teacher prescribed, such as "lab_3_1001_run.txt", may have the form of a site's. To
// group those would give a whole class one row.

#include <algorithm>
#include <regex>
#include <set>
#include <string_view>

#include "knights_tour/grader/find/letters.hpp"
#include "knights_tour/grader/sites.hpp"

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

}  // namespace

bool are_canvas_students(const Groups& groups) {
    return differ_in_identities(groups, identity_on_canvas) && differ_in_files(groups);
}

bool are_brightspace_students(const Groups& groups) {
    return differ_in_identities(groups, identity_on_brightspace);
}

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

}  // namespace knights_tour
