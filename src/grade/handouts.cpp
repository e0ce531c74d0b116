#include "handouts.hpp"

#include <algorithm>
#include <set>
#include <string_view>

#include "knights_tour/input/unicode.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// The pattern as it can be typed in any shell. A '?' matches the signs that quotes do not tame.
std::string as_argument(std::string_view pattern) {
    std::string text;
    while (!pattern.empty()) {
        const std::string_view rest = pattern;
        take_utf8(pattern);
        const std::string_view sign = rest.substr(0, rest.size() - pattern.size());
        const bool is_safe = printable(sign) == sign && sign.find_first_of("\"$`\\%!") != 0;
        text += is_safe ? sign : "?";
    }
    const auto is_plain = [](char c) {
        return is_letter(c) || is_digit(c) || c == '.' || c == '_' || c == '-';
    };
    return std::all_of(text.begin(), text.end(), is_plain) ? text : '"' + text + '"';
}

}  // namespace

void HandoutWatch::add(const CheckedHandIn& hand_in) {
    ++students_;
    std::set<Digest> seen;
    for (const CheckedFile& file : hand_in.files) {
        if (!file.runs.empty() && !file.pattern.empty() && seen.insert(file.digest).second)
            copies_.emplace(file.digest, file.pattern);
    }
}

std::vector<std::string> HandoutWatch::warnings() const {
    std::vector<std::string> warnings;
    for (auto copy = copies_.begin(); copy != copies_.end();) {
        int students = 0;
        std::map<std::string, int> uses;
        for (const auto end = copies_.upper_bound(copy->first); copy != end; ++copy, ++students)
            ++uses[copy->second];
        if (students < 2 || 2 * students <= students_) continue;
        // A copy that was renamed "run.txt" must not have everybody's run skipped.
        const auto is_rarer = [](const auto& a, const auto& b) { return a.second < b.second; };
        const std::string& commonest = std::max_element(uses.begin(), uses.end(), is_rarer)->first;
        warnings.push_back(std::to_string(students) + " of " + counted(students_, "student") +
                           " have the same file with a run. If it is the handout, add --exclude " +
                           as_argument(commonest));
    }
    std::sort(warnings.begin(), warnings.end());  // The order of digests differs between libraries.
    return warnings;
}

}  // namespace knights_tour
