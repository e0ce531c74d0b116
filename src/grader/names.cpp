#include "knights_tour/grader/names.hpp"

#include <algorithm>
#include <numeric>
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

constexpr std::string_view late_work_titles =
    " email emailed fromemail mailed makeup absent redo redoes resubmitted extension ";
constexpr std::string_view period_words = " period per p section hour block class ";
constexpr std::string_view ordinal_endings = " st nd rd th ";

bool is_one_or_plural_of(std::string_view list, std::string_view word) {
    return is_one_of(list, word) || (!word.empty() && word.back() == 's' &&
                                     is_one_of(list, word.substr(0, word.size() - 1)));
}

/// Some words are common also when they are glued to another, as in "knightstour" and "bestrun".
// NOLINTNEXTLINE(misc-no-recursion): The word gets shorter each time.
bool is_common(std::string_view word) {
    if (is_one_or_plural_of(common_words, word)) return true;
    for (const std::string_view glued : {"knights", "knight", "tour", "run", "output"}) {
        if (word.size() <= glued.size()) continue;
        const std::size_t rest = word.size() - glued.size();
        if (word.substr(0, glued.size()) == glued) return is_common(word.substr(glued.size()));
        if (word.substr(rest) == glued) return is_common(word.substr(0, rest));
    }
    return false;
}

/// Typographic quotes, dashes and blanks become plain ones, so that they are not taken for letters.
/// A byte from an older code page stays, as it may be any letter.
std::string with_plain_signs(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto [code, is_stray_byte] = take_utf8(text);
        if (code < 0x80 || is_stray_byte) {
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

/// What a phrase of a title stands for. A count is of tries, labs or anything else but people.
enum class Role { common, period, count, copy, name };

struct TitlePhrase {
    Role role;
    std::string value;       ///< This is "3" for "3rd hour".
    std::size_t length = 1;  ///< It is so many words long.
};

/// Reads the phrase that begins at `at`. A small number counts something if no name precedes it.
TitlePhrase phrase_at(const WordList& words, std::size_t at, Role previous) {
    const auto ahead = [&](std::size_t by) {
        return at + by < words.size() ? words[at + by] : std::string();
    };
    const std::string& word = words[at];
    const std::string next = ahead(1);
    const std::size_t number_length = is_one_of(ordinal_endings, ahead(2)) ? 2 : 1;
    // A period is "period 3", "p3" or "3rd hour", while "3rd try" is a count.
    if (is_one_of(period_words, word) && is_short_number(next))
        return {Role::period, next, 1 + number_length};
    if (is_short_number(word) && is_one_of(ordinal_endings, next))
        return is_one_of(period_words, ahead(2)) ? TitlePhrase{Role::period, word, 3}
                                                 : TitlePhrase{Role::count, word, 2};
    // This is "v2", or a start square as in "run_e4".
    const bool follows_name = previous == Role::name || previous == Role::copy;
    const bool is_lone_letter = word.size() == 1 && is_letter(word[0]);
    if (is_lone_letter && is_short_number(next) && (!follows_name || word == "v"))
        return {Role::count, word + next, 2};
    if (is_short_number(word) && !follows_name) return {Role::count, word};
    // A site writes "Knight_s Tour" for "Knight's Tour".
    if (is_common(word) || (word == "s" && at > 0 && words[at - 1] == "knight"))
        return {Role::common, word};
    return {word[0] == '(' ? Role::copy : Role::name, word};
}

/// Calls `visit` with each phrase of the text. A number that begins it is a name, as in "07_run".
template <typename Visit>
void for_each_phrase(std::string_view text, Visit visit) {
    const WordList words = split_into_words(text);
    Role previous = Role::name;
    for (std::size_t at = 0; at < words.size();) {
        const TitlePhrase phrase = phrase_at(words, at, previous);
        visit(phrase);
        previous = phrase.role;
        at += phrase.length;
    }
}

}  // namespace

bool is_short_number(std::string_view word) {
    return !word.empty() && is_digit(word[0]) && word.size() < 3;
}

WordList split_into_words(std::string_view text) {
    const std::string plain = ' ' + with_plain_signs(text) + ' ';
    WordList words;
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

Name name_in(std::string_view title, const WordList& besides) {
    Name name;
    for_each_phrase(title, [&](const TitlePhrase& phrase) {
        if (std::count(besides.begin(), besides.end(), phrase.value) > 0) return;
        if (phrase.role == Role::name) name.words.push_back(phrase.value);
        if (phrase.role == Role::copy) name.copy += phrase.value;
    });
    return name;
}

std::string person_in(std::string_view title, const WordList& besides) {
    const WordList words = name_in(title, besides).words;
    if (std::all_of(words.begin(), words.end(), is_short_number)) return "";
    std::string person;
    for (const std::string& word : words) person += is_digit(word[0]) ? ' ' + word : word;
    return person;
}

// "Make-up work" is known by its name, and "Re-submitted" by all its words, as one is common.
bool is_named_for_late_work(std::string_view title) {
    const auto is_listed = [](const WordList& words) {
        return is_one_or_plural_of(late_work_titles,
                                   std::accumulate(words.begin(), words.end(), std::string()));
    };
    return is_listed(name_in(title).words) || is_listed(split_into_words(title));
}

std::string period_in(std::string_view title) {
    std::string period;
    for_each_phrase(title, [&period](const TitlePhrase& phrase) {
        if (phrase.role == Role::period && period.empty()) period = phrase.value;
    });
    return period;
}

WordList uncommon_words_in(std::string_view text) {
    WordList words;
    for_each_phrase(text, [&words](const TitlePhrase& phrase) {
        if (phrase.role != Role::common) words.push_back(phrase.value);
    });
    return words;
}

}  // namespace knights_tour
