#include "knights_tour/grader/places.hpp"

#include <algorithm>
#include <functional>

#include "knights_tour/grader/find/letters.hpp"
#include "knights_tour/grader/names.hpp"

namespace knights_tour {
namespace {

/// A label may stand a sentence or two above its run.
constexpr std::size_t lines_within_reach_of_label = 5;

/// Honest students share shorter headings, such as "My best run:".
constexpr std::size_t words_in_sentence = 4;

/// Of a line that is longer than any paragraph, only the end is read.
constexpr std::size_t longest_paragraph = 2000;

/// A line of words has two letters in a row, as "Output:" has and the labels "a b c d" have not.
bool has_words(std::string_view line) {
    const auto is_word = [](char c, char next) { return is_any_letter(c) && is_any_letter(next); };
    return std::adjacent_find(line.begin(), line.end(), is_word) != line.end();
}

/// Numbers are left out, so "Trial 1" and "Trial 2" are one heading.
WordList words_without_numbers(std::string_view line) {
    WordList words = split_into_words(line);
    const auto is_number = [](const std::string& word) { return !is_any_letter(word[0]); };
    words.erase(std::remove_if(words.begin(), words.end(), is_number), words.end());
    return words;
}

Digest digest_of_words(const WordList& words) {
    std::string letters;
    for (const std::string& word : words) letters += word;
    return digest_of(letters);
}

Heading kind_of(const WordList& heading) {
    const auto asks = [](const std::string& word) { return is_one_of(" paste put ", word); };
    if (std::any_of(heading.begin(), heading.end(), asks)) return Heading::request;
    return heading.size() >= words_in_sentence ? Heading::sentence : Heading::brief;
}

}  // namespace

Digest digest_of(const std::string& text) { return Digest{std::hash<std::string>{}(text)}; }

// A label may begin a longer word, as in "samples" and "Beispielausgabe".
Label label_in(std::string_view text) {
    for (const std::string& word : split_into_words(text)) {
        for (const char* label : {"sample", "example", "expected", "should", "ejemplo", "exemple",
                                  "esempio", "beispiel"}) {
            if (word.rfind(label, 0) == 0) return Label::sample;
        }
    }
    return Label::none;
}

Place PlaceFinder::place_of(LineNumber first, LineNumber last) {
    std::size_t new_lines = 0;
    while (LineNumber{lines_taken_ + 1} < first) {
        const std::string_view line = take_line();
        if (!has_words(line)) continue;
        lines_of_words_.push_front(line);
        if (lines_of_words_.size() > words_in_passage_) lines_of_words_.pop_back();
        place_.line = LineNumber{lines_taken_};
        ++new_lines;
    }
    if (new_lines > 0) {
        const WordList heading = words_without_numbers(lines_of_words_.front());
        place_ = {place_.line, Label::none, kind_of(heading), digest_of_words(heading), passage()};
    }
    for (std::size_t at = 0; at < std::min(new_lines, lines_within_reach_of_label); ++at)
        place_.label = std::max(place_.label, label_in(lines_of_words_[at]));
    // A list may begin on the line of its label, as in "Example: a1 b3 c5".
    Place place = place_;
    if (LineNumber{lines_taken_} < first)
        place.label = std::max(place.label, label_in(take_line()));
    while (LineNumber{lines_taken_} < last) take_line();
    return place;
}

std::string_view PlaceFinder::take_line() {
    ++lines_taken_;
    const std::string_view line = take_until('\n', rest_);
    return line.substr(line.size() - std::min(line.size(), longest_paragraph));
}

Digest PlaceFinder::passage() const {
    WordList passage;
    for (const std::string_view line : lines_of_words_) {
        const WordList words = words_without_numbers(line);
        passage.insert(passage.end(), words.rbegin(), words.rend());
        if (passage.size() < words_in_passage_) continue;
        passage.resize(words_in_passage_);
        return digest_of_words(passage);
    }
    return Digest::of_nothing;
}

}  // namespace knights_tour
