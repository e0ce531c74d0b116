#include "handouts.hpp"

#include <algorithm>
#include <set>
#include <string_view>

#include "../input/folders.hpp"
#include "../input/letter_case.hpp"
#include "knights_tour/input/unicode.hpp"

namespace knights_tour {
namespace {

/// A pattern for the name that can be typed in any shell. A '?' matches the signs that quotes do
/// not tame, and a star, which would match too much.
std::string as_argument(std::string_view name) {
    std::string text;
    while (!name.empty()) {
        const std::string_view rest = name;
        take_utf8(name);
        const std::string_view sign = rest.substr(0, rest.size() - name.size());
        const bool is_safe = printable(sign) == sign && sign.find_first_of("\"$`\\%!*") != 0;
        text += is_safe ? sign : "?";
    }
    return quoted_for_shell(text);
}

/// Keeps those of `names` that `others` has too. Both begin with the same name, and each further
/// name has one more number, so what they share comes first.
void keep_shared(OwnNames& names, const OwnNames& others) {
    const auto first_unshared =
        std::mismatch(names.begin(), names.end(), others.begin(), others.end(), name_matches).first;
    names.erase(first_unshared, names.end());
}

}  // namespace

void HandoutWatch::add(const CheckedHandIn& hand_in) {
    ++students_;
    std::set<Key> seen;
    for (const CheckedFile& file : hand_in.files) {
        if (file.own_names.empty()) continue;
        for (const CheckedRun& run : file.runs) {
            const Key key{in_lower_case(file.own_names.front()), run.digest};
            if (!seen.insert(key).second) continue;
            Copies& copies = copies_.try_emplace(key, Copies{file.own_names}).first->second;
            keep_shared(copies.names, file.own_names);
            ++copies.students;
        }
    }
}

std::vector<std::string> HandoutWatch::warnings() const {
    std::map<std::string, int> students_by_name;  // A handout may show several walks.
    for (const auto& [key, copies] : copies_) {
        if (copies.students < 2 || 2 * copies.students <= students_) continue;
        int& students = students_by_name[copies.names.back()];
        students = std::max(students, copies.students);
    }
    std::vector<std::string> warnings;
    warnings.reserve(students_by_name.size());
    for (const auto& [name, students] : students_by_name) {
        warnings.push_back(std::to_string(students) + " of " + counted(students_, "student") +
                           " have the same walk in a file of the same name. Did you hand that file "
                           "out? If so, to skip the whole file for every student, add --exclude " +
                           as_argument(name));
    }
    return warnings;
}

}  // namespace knights_tour
