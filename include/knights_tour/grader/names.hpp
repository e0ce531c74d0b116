// A student has a name, and a tray has none. This reads what a file or a folder is called as a
// teacher does, who sees "Baren" in "Baren_run2.txt" and nobody in "Period 3" or "Late".
#pragma once

#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace knights_tour {

/// Words and numbers, in lower case.
using WordList = std::vector<std::string>;

/// The words of a title that may stand for a person.
struct Name {
    WordList words;
    /// This is the "(1)" that a system adds to a title that is taken. It is the whole name of
    /// "output (1)", whose student may be another than that of "output".
    std::string copy{};

    [[nodiscard]] bool empty() const { return words.empty() && copy.empty(); }
    bool operator<(const Name& other) const {
        return std::tie(words, copy) < std::tie(other.words, other.copy);
    }
};

/// Splits at signs, digits and camelCase, so "Ann's KTRun2 (1)" gives ann, kt, run, 2 and (1).
WordList split_into_words(std::string_view text);

/// "Lab3_output" has no name. The words in `besides` are left out too.
Name name_in(std::string_view title, const WordList& besides = {});

/// The name as one word, so that "AnnLee" is "annlee". It is empty if it is too slight to be a
/// person's, as "2" and "(1)" are.
std::string person_in(std::string_view title, const WordList& besides = {});

/// Whether the title is one such as "Period 3 makeups" or "From email". Such words are no common
/// ones, since "Ann_redo" and "Ann" may be two students.
bool is_named_for_late_work(std::string_view title);

/// The number of the period in "ann_period_3", "ann 3rd hour" or "P3_ann", or nothing.
std::string period_in(std::string_view title);

/// What the text says besides common words. "Lab 1/10a" and "Lab 2/10a" differ in it, while "Late"
/// and "On time" do not.
WordList uncommon_words_in(std::string_view text);

/// Whether the word is a number under three digits, which counts tries or periods and not people.
bool is_short_number(std::string_view word);

}  // namespace knights_tour
