#include "knights_tour/check/claim.hpp"

#include <algorithm>
#include <iterator>
#include <string>

#include "count.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

// These bound the work for each run; a count is a short line close to it.
constexpr int lines_looked_at = 8;
constexpr std::size_t longest_line = 400;
constexpr std::size_t most_counts = 16;

// A count is plain only in words that are known here, so a word that is missing from these lists
// makes a doubt, and never an accusation. Only "visited" is so clear that it needs a denial.
constexpr std::string_view square_words =
    " squares cells spaces locations positions fields spots tiles places ";
constexpr std::string_view move_words = " moves steps jumps hops length count ";
constexpr std::string_view deeds =
    " visited covered reached toured made lasted took taken moved ended finished completed "
    "complete stopped stuck length ";
constexpr std::string_view fillers =
    " : the this that our my your it its i we you knight s tour walk path run journey move step "
    "total number of is was were has have been got in with after for all only just successfully "
    "result final ";
constexpr std::string_view denials =
    " not t never no cannot unable failed without if unless should must would could goal target "
    "expected best longest shortest average most least than first last left remaining short twice ";

bool is_one_of(std::string_view list, std::string_view word) {
    for (auto at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
        if (list[at - 1] == ' ' && list[at + word.size()] == ' ') return true;
    }
    return false;
}

bool is_unit(std::string_view word) {
    return is_one_of(square_words, word) || is_one_of(move_words, word) || word == "visited";
}
bool is_known(std::string_view word) {
    return is_unit(word) || is_one_of(deeds, word) || is_one_of(fillers, word);
}

/// Lower case, with ';' between clauses, ':' as a word, "of" for the '/' of "60/64", and no
/// thousands separators.
std::string simplified(std::string_view line) {
    std::string text;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::string_view rest = line.substr(at + 1, 4);
        const bool after_digit = !text.empty() && is_digit(text.back());
        const auto digits = std::find_if_not(rest.begin(), rest.end(), is_digit) - rest.begin();
        const char c = to_lower(line[at]);
        if (after_digit && c == ',' && digits == 3) continue;
        if (after_digit && (c == '%' || (c == '.' && digits > 0))) {
            text += '_';  // no whole number
        } else if ((c == '/' && text.find_first_not_of(' ') != std::string::npos) || c == ':' ||
                   c == '=') {
            text += c == '/' ? " of " : " : ";
        } else if (is_digit(c) || is_letter(c) || (c == '-' && digits > 0)) {
            text += c;
        } else {
            text += std::string_view(",.;()!|").find(c) == std::string_view::npos ? ' ' : ';';
        }
    }
    return text;
}

/// The words that bear on a count: "60 out of the 64 squares on the board" becomes "60 squares".
Words telling_words(std::string_view clause) {
    Words words;
    while (!clause.empty()) {
        const std::string_view word = take_until(' ', clause);
        if (word.empty() || word == "out" || word == "the" || (word == "of" && words.empty()))
            continue;
        if (word == "total" && !words.empty() && words.back() == "a") words.pop_back();
        const bool ends_phrase =
            !words.empty() && ((word == "board" && words.back() == "on") ||
                               (number_in(word) && words.back() == "of" && words.size() > 1 &&
                                number_in(words.end()[-2])));
        ends_phrase ? words.pop_back() : words.push_back(word);
    }
    return words;
}

using WordPlace = Words::const_iterator;

/// Whether a unit follows `number` that is not the label of the `next` number.
bool is_before_unit(WordPlace number, WordPlace next, const Words& words) {
    const bool labels_next =
        next != words.end() && std::all_of(number + 1, next, is_known) && next[-1] == ":";
    return number + 1 != next && !labels_next &&
           (is_unit(number[1]) || (number[1] == "square" && *number == "1"));
}

/// The count at `number`, as in "64 squares were visited" or "Squares visited: 64".
std::optional<Count> count_at(WordPlace number, const Words& words, bool line_says_visited) {
    const auto is_number = [](std::string_view word) { return is_digit(word.back()); };
    const auto among = [](std::string_view list) {
        return [list](std::string_view word) { return is_one_of(list, word); };
    };
    const auto first =
        std::find_if(std::make_reverse_iterator(number), words.rend(), is_number).base();
    const auto next = std::find_if(number + 1, words.end(), is_number);
    const bool unit_follows = is_before_unit(number, next, words);
    const bool unit_leads =
        first != number && std::any_of(first, number, is_unit) &&
        (is_unit(number[-1]) || is_one_of(" : is was ", number[-1])) &&
        (number + 1 == words.end() || (next != words.end() && next != number + 1));
    if (!unit_follows && !unit_leads) return std::nullopt;

    const auto last = unit_follows ? std::find_if_not(number + 2, next, is_known) : number;
    const auto with_unknown = unit_follows && last != next ? last + 1 : last;
    const bool says_visited = std::find(first, last, "visited") != last;
    const bool is_deed = std::any_of(first, last, among(deeds)) ||
                         (line_says_visited && first == number && last == next);
    const bool is_in_moves =
        unit_follows ? is_one_of(move_words, number[1])
                     : !says_visited && std::none_of(first, number, among(square_words));
    const bool is_understood = std::all_of(first, number, is_known) ||
                               (says_visited && (unit_follows || number[-1] == "visited"));
    const bool is_bare = words.size() == 2 && unit_follows;
    const bool is_plain = is_understood &&
                          std::none_of(words.begin(), with_unknown, among(denials)) &&
                          (is_deed || is_bare || (is_in_moves && with_unknown == last));
    const Plainness if_plain = is_deed ? Plainness::statement : Plainness::label;
    const Claim claim{number_in(*number).value_or(0), is_in_moves ? Unit::moves : Unit::squares};
    return Count{claim, is_plain ? if_plain : Plainness::mention, {}};
}

void append_counts(std::string_view line, int distance, Counts& counts) {
    const std::string text = simplified(line.substr(0, longest_line));
    const bool says_visited = text.find("visited") != std::string::npos;
    const bool is_one_clause = words_of(text).size() <= 3;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view clause = take_until(';', rest);
        const Words words = telling_words(clause);
        for (auto word = words.begin(); word != words.end() && counts.size() < most_counts;
             ++word) {
            std::optional<Count> count =
                number_in(*word) > 0 ? count_at(word, words, says_visited) : std::nullopt;
            if (!count) continue;
            // "64 squares" is a count on a line of its own, but not in "8x8, 64 squares".
            if (count->plainness == Plainness::label && count->claim.unit == Unit::squares &&
                !(is_one_clause && clause.size() + 1 >= text.size()))
                count->plainness = Plainness::mention;
            std::copy_if(clause.begin(), clause.end(), std::back_inserter(count->wording),
                         is_letter);
            count->line = line.data() + line.size();
            count->distance = distance;
            counts.push_back(*count);
        }
    }
}

std::string_view take_line(std::string_view& text, Direction direction) {
    if (direction == Direction::down) return take_until('\n', text);
    const std::size_t end = text.rfind('\n');
    const std::string_view line = text.substr(end + 1);
    text = text.substr(0, end == std::string_view::npos ? 0 : end);
    return line;
}

bool is_code(std::string_view line) {
    const std::size_t last = line.find_last_not_of(' ');
    return line.find("(\"") != std::string_view::npos ||
           (line.find_first_of("(=<") < last && (line[last] == ';' || line[last] == '{'));
}

/// Line after line in the same words sums up other walks, such as one from each start.
void doubt_series(Counts& counts) {
    const auto has_twin = [&counts](const Count& count, int lines_on) {
        return std::any_of(counts.begin(), counts.end(), [&](const Count& other) {
            return other.wording == count.wording && other.distance == count.distance + lines_on;
        });
    };
    for (Count& count : counts) {
        if (has_twin(count, -1) || has_twin(count, 1)) count.plainness = Plainness::mention;
    }
}

std::optional<Claim> first_plain(const Counts& counts) {
    const auto found = std::find_if(counts.begin(), counts.end(),
                                    [](const Count& count) { return count.is_plain(); });
    return found == counts.end() ? std::nullopt : std::optional(found->claim);
}

}  // namespace

Counts counts_beside(std::string_view gap, Direction direction, std::string_view run_line) {
    const bool in_line_comments =
        starts_comment(run_line) && find_block_mark(run_line) == std::string_view::npos;
    Counts counts;
    bool is_outside = false;  // of the run's comment or output
    const auto look_at = [&](std::string_view part, int distance) {
        const std::size_t known = counts.size();
        if (std::any_of(part.begin(), part.end(), is_letter)) append_counts(part, distance, counts);
        for (std::size_t at = known; at < counts.size() && is_outside; ++at)
            counts[at].plainness = Plainness::mention;
    };
    for (int distance = 0, lines = 0; !gap.empty() && lines < lines_looked_at; ++distance) {
        const std::string_view line = take_line(gap, direction);
        if (line.find_first_not_of(' ') == std::string_view::npos) continue;
        const bool is_program = distance > 0 && is_code(line);
        is_outside =
            is_outside || is_program || (distance > 0 && in_line_comments && !starts_comment(line));
        const std::size_t mark = std::min(find_block_mark(line), line.size());
        const bool is_reversed = direction == Direction::up && mark < line.size();
        if (!is_program) look_at(is_reversed ? line.substr(mark) : line.substr(0, mark), distance);
        is_outside = is_outside || mark < line.size();
        // A table is no distance.
        lines += std::count_if(line.begin(), line.end(), is_letter) >
                         std::count_if(line.begin(), line.end(), is_digit)
                     ? 1
                     : 0;
    }
    doubt_series(counts);
    return counts;
}

std::optional<Claim> claim_in(std::string_view line) {
    Counts counts;
    append_counts(line, 0, counts);
    return first_plain(counts);
}

std::optional<Claim> claim_below(std::string_view text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (!starts_comment(line) && find_block_mark(line) != std::string_view::npos)
        return std::nullopt;
    return first_plain(counts_beside(text.substr(line.size()), Direction::down, line));
}

}  // namespace knights_tour
