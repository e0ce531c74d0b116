// A run's place is the words above it in its file. They tell a handout's run from a student's.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>

#include "knights_tour/input/error.hpp"

namespace knights_tour {

/// A short stand-in for a walk or for some words: equal ones have equal digests.
enum class Digest : std::size_t { of_nothing };

Digest digest_of(const std::string& text);

/// A label is a word such as "sample" or "expected".
enum class Label : char { none, sample };

Label label_in(std::string_view text);

/// A heading is the nearest line of words above a run.
enum class Heading : char {
    brief,     ///< Anybody may write "Output:".
    sentence,  ///< Few would write "Print the board like this:" unless they were given it.
    request    ///< "Paste your run here:" asks for the student's own run.
};

/// Runs with no words between them share a place.
struct Place {
    LineNumber line{};  ///< This is the nearest line of words above, or 0 if there is none.
    Label label = Label::none;
    Heading kind = Heading::brief;
    Digest heading{};  ///< This stands for the words of that line.
    Digest passage{};  ///< This stands for the last few words, or for nothing if they are too few.
};

/// The words in a passage. Students who write for themselves seldom agree in twelve, though a
/// starter's two prompts make ten. In source code so many would reach above a starter's sample,
/// into what each student wrote.
enum class PassageLength : std::size_t { in_source = 7, elsewhere = 12 };

/// Goes down a text once, from each run to the next.
class PlaceFinder {
public:
    PlaceFinder(std::string_view text, PassageLength length)
        : rest_(text), words_in_passage_(static_cast<std::size_t>(length)) {}

    /// The place of the run that fills these lines.
    Place place_of(LineNumber first, LineNumber last);

private:
    std::string_view take_line();
    [[nodiscard]] Digest passage() const;

    std::string_view rest_;
    std::size_t words_in_passage_;
    int lines_taken_ = 0;
    std::deque<std::string_view> lines_of_words_;  ///< These are the last few, the nearest first.
    Place place_;
};

}  // namespace knights_tour
