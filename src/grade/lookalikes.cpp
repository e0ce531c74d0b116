#include "lookalikes.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <string_view>

#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// The letters of any alphabet, in lower case: "name" for "Name_4101" and for "name_LATE_4101".
std::string name_in(std::string group) {
    constexpr std::string_view late = "_LATE_";
    if (const std::size_t at = group.find(late); at != std::string::npos)
        group.erase(at, late.size());
    std::string name;
    for (const char c : group) {
        const bool is_beyond_ascii = static_cast<unsigned char>(c) >= 0x80;
        if (is_letter(c) || is_beyond_ascii) name += to_lower(c);
    }
    return name;
}

/// All the digits, because a quiz has the student's in front: "name4101_question_77".
std::string number_of(const std::string& group) {
    std::string number;
    std::copy_if(group.begin(), group.end(), std::back_inserter(number), is_digit);
    return number;
}

/// "period_1" and "period_2" have one name.
bool differ_in_names(const Groups& groups) {
    std::set<std::string> names;
    for (const auto& [group, files] : groups) names.insert(name_in(group));
    return 2 * names.size() > groups.size();
}

/// "lab_3" and "hw_3" have one number. Two names share it, so it is no student's.
bool differ_in_numbers(const Groups& groups) {
    std::map<std::string, std::set<std::string>> names_by_number;
    for (const auto& [group, files] : groups)
        names_by_number[number_of(group)].insert(name_in(group));
    std::size_t unshared = 0;
    for (const auto& [number, names] : names_by_number) unshared += names.size() == 1 ? 1U : 0U;
    return 2 * unshared > groups.size();
}

/// "lab_3_1001_run.txt" and "lab_3_1002_run.txt" are not one student's: Canvas would have renamed
/// the second file.
bool differ_in_files(const Groups& groups) {
    std::size_t all = 0;
    std::size_t different = 0;
    for (const auto& [group, files] : groups) {
        all += files.size();
        different += std::set<std::string_view>(files.begin(), files.end()).size();
    }
    return 2 * different > all;
}

}  // namespace

bool are_canvas_students(const Groups& groups) {
    return differ_in_names(groups) && differ_in_numbers(groups) && differ_in_files(groups);
}

}  // namespace knights_tour
