#include "knights_tour/grader/names.hpp"

#include <algorithm>
#include <utility>

#include "knights_tour/grader/find/letters.hpp"
#include "knights_tour/input/text.hpp"
#include "knights_tour/input/unicode.hpp"

namespace knights_tour {
namespace {

/// These words are no part of a name, and nor are their plurals.
constexpr std::string_view common_words =
    // These are said of the lab.
    " knight tour kt ab lab hw homework assignment project program handout sheet worksheet starter"
    " sample example expected"
    // These are said of a student's files.
    " run out output result best final trial try tries test attempt version start main driver board"
    " access accessibility source src code readme bin txt log data file response copy copies new"
    " old fixed screenshot screen shot capture img image"
    // These are said of a teacher's trays.
    " period per section hour block class classes late on time work turned in submission submitted"
    " autograded resubmission revision graded ungraded export students answer key solution"
    // These join the others.
    " my the of and ";

/// Some words are common also when they are glued to another, as in "knightstour" and "bestrun".
// NOLINTNEXTLINE(misc-no-recursion): The word gets shorter each time.
bool is_common(std::string_view word) {
    if (is_one_of(common_words, word)) return true;
    if (word.back() == 's' && is_one_of(common_words, word.substr(0, word.size() - 1))) return true;
    for (const std::string_view glued : {"knights", "knight", "tour", "run", "output"}) {
        if (word.size() <= glued.size()) continue;
        const std::size_t rest = word.size() - glued.size();
        if (word.substr(0, glued.size()) == glued) return is_common(word.substr(glued.size()));
        if (word.substr(rest) == glued) return is_common(word.substr(0, rest));
    }
    return false;
}

/// Typographic quotes, dashes and blanks become plain ones, so that they are not taken for letters.
std::string with_plain_signs(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const char32_t code = take_utf8(text).code;
        if (code < 0x80) {
            plain += static_cast<char>(code);
        } else {
            plain += plain_form_of(code);
        }
    }
    return plain;
}

/// Whether the character at `at` goes on with the word before it. "KTRun" breaks before its "R".
bool goes_on(const std::string& text, std::size_t at) {
    const auto is_capital = [](char c) { return to_lower(c) != c; };
    if (is_digit(text[at - 1])) return is_digit(text[at]);
    if (!is_capital(text[at])) return is_any_letter(text[at]);
    return is_capital(text[at - 1]) && (!is_letter(text[at + 1]) || is_capital(text[at + 1]));
}

/// How many words from `at` on are no part of a name, if any are.
std::size_t common_words_at(const Name& words, std::size_t at, bool follows_common) {
    const std::string& word = words[at];
    const std::string_view next = at + 1 < words.size() ? words[at + 1] : std::string_view();
    // The first kind is "3rd hour". The second is "v2", or a start square as in "run_e4".
    if (is_short_number(word) && is_one_of(" st nd rd th ", next)) return 2;
    const bool is_lone_letter = word.size() == 1 && is_letter(word[0]);
    if (is_lone_letter && is_short_number(next) && (follows_common || is_one_of(" p v ", word)))
        return 2;
    // A site writes "Knight_s Tour" for "Knight's Tour".
    if (word == "s" && at > 0 && words[at - 1] == "knight") return 1;
    return is_common(word) || (follows_common && is_short_number(word)) ? 1 : 0;
}

}  // namespace

bool is_short_number(std::string_view word) {
    return !word.empty() && is_digit(word[0]) && word.size() < 3;
}

Name split_into_words(std::string_view text) {
    const std::string plain = ' ' + with_plain_signs(text) + ' ';
    Name words;
    for (std::size_t begin = 1, end = 0; begin < plain.size(); begin = end) {
        end = begin + 1;
        if (!is_any_letter(plain[begin]) && !is_digit(plain[begin])) continue;
        while (goes_on(plain, end)) ++end;
        std::string word = in_lower_case(plain.substr(begin, end - begin));
        const char before = plain[begin - 1];
        if (word == "s" && (before == '\'' || before == '"')) continue;
        const bool is_copy_number = is_digit(word[0]) && before == '(' && plain[end] == ')';
        words.push_back(is_copy_number ? '(' + word + ')' : std::move(word));
    }
    return words;
}

Name name_in(std::string_view text, const Name& besides) {
    const Name words = split_into_words(text);
    Name name;
    for (std::size_t at = 0, common = 0; at < words.size();
         at += std::max<std::size_t>(common, 1)) {
        common = common_words_at(words, at, common > 0);
        if (common == 0 && std::count(besides.begin(), besides.end(), words[at]) == 0)
            name.push_back(words[at]);
    }
    return name;
}

Name period_of(std::string_view folders) {
    Name words = split_into_words(folders);
    words.erase(std::remove_if(words.begin(), words.end(), is_common), words.end());
    return words;
}

std::string period_named_in(std::string_view text) {
    const Name words = split_into_words(text);
    const auto found = std::adjacent_find(
        words.begin(), words.end(), [](const std::string& word, const std::string& next) {
            return is_short_number(next) &&
                   is_one_of(" period per p section hour block class ", word);
        });
    return found == words.end() ? "" : found[1];
}

}  // namespace knights_tour
