// A count is plain only in words that are known here, so a word that is missing from these lists
// costs a note, and never makes an accusation.

#include "knights_tour/grader/find/counts/wording.hpp"

#include <algorithm>
#include <iterator>

#include "knights_tour/grader/find/letters.hpp"

namespace knights_tour {
namespace {

constexpr std::size_t longest_line = 400;  // a count is a short line

constexpr std::string_view square_words =
    " squares cells spaces locations positions fields spots tiles places ";
constexpr std::string_view move_words = " moves steps jumps hops length count ";
constexpr std::string_view deeds =
    " visited covered reached toured made lasted took taken moved ended finished completed "
    "complete stopped stuck length ";
constexpr std::string_view walks = " tour walk path run journey ";
constexpr std::string_view fillers =
    " : the this that our my your it its i we you knight s move step total number of is was were "
    "has have been got in with after for all only just successfully result final ";
constexpr std::string_view denials = " not t never cannot unable ";
constexpr std::string_view conditions =
    " if unless when once until should must would could need needs means goal aim target expected ";
constexpr std::string_view hedges =
    " no failed without tours best longest shortest average most least than first last left "
    "remaining short twice almost nearly except false ";
/// These may stand before "of" in a count, as in "each of the 64 squares".
constexpr std::string_view amounts =
    " every each up consists consisted maximum max average sequence circuit route ";
/// These may lead up to a count that says "visited", as in "The horse visited 64 squares".
constexpr std::string_view openers =
    " a and there exactly horse program algorithm solver success done congratulations ";
/// These make a whole of the number behind "of", as in "half of the 64 squares".
constexpr std::string_view shares = " most half part some none ";
/// These make "the entire board of" and "the full grid of".
constexpr std::string_view entireties = " entire whole full ";
constexpr std::string_view boards = " board chessboard grid ";
constexpr std::string_view times = " ns us ms s sec seconds milliseconds ";

using WordPlace = Words::const_iterator;

bool has_one_of(std::string_view list, WordPlace begin, WordPlace end) {
    return std::any_of(begin, end, [list](std::string_view word) { return is_one_of(list, word); });
}

bool is_number(std::string_view word) { return is_digit(word.back()); }
bool is_unit(std::string_view word) {
    return is_one_of(square_words, word) || is_one_of(move_words, word) || word == "visited";
}
bool is_known(std::string_view word) {
    return is_unit(word) || is_one_of(deeds, word) || is_one_of(walks, word) ||
           is_one_of(fillers, word);
}

/// "64squares" becomes "64 squares", and "visited64" becomes "visited 64", but "8x8" stays.
std::string with_units_parted(std::string_view text) {
    std::string result;
    for (Extent part; part.end < text.size(); part.begin = part.end) {
        const bool is_word = is_letter(text[part.begin]);
        while (part.end < text.size() && is_letter(text[part.end]) == is_word) ++part.end;
        const std::string_view word = part.in(text);
        if (part.begin > 0 && is_digit(text[part.begin - 1]) && is_unit(word)) result += ' ';
        result += word;
        if (part.end < text.size() && is_digit(text[part.end]) && is_one_of(deeds, word))
            result += ' ';
    }
    return result;
}

std::ptrdiff_t leading_digits_of(std::string_view text) {
    return std::find_if_not(text.begin(), text.end(), is_digit) - text.begin();
}

/// The comma of "1,000" and the blank of "100 %" belong to the number in front of them.
bool is_within_number(char c, std::string_view rest) {
    return (c == ',' && leading_digits_of(rest) == 3) ||
           (c == ' ' && rest.find_first_of(" %") == 0);
}

/// The point of "0.9" is one, and so is the comma of "93,75 %".
bool is_decimal_sign(char c, std::string_view rest) {
    const bool is_percentage = rest.find('%') != std::string_view::npos &&
                               rest.find('%') == rest.find_first_not_of("0123456789 ");
    return leading_digits_of(rest) > 0 && (c == '.' || (c == ',' && is_percentage));
}

/// Lower case, with ';' between clauses, ':' as a word, "of" for the '/' of "60/64", and no
/// thousands separators.
std::string simplified(std::string_view line) {
    std::string text;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::string_view rest = line.substr(at + 1, 4);
        const bool after_digit = !text.empty() && is_digit(text.back());
        const std::ptrdiff_t digits = leading_digits_of(rest);
        const char c = to_lower(line[at]);
        if (after_digit && is_within_number(c, rest)) continue;
        if (after_digit && (c == '%' || is_decimal_sign(c, rest))) {
            text += '_';  // A percentage or a fraction is no count.
        } else if (c == ':' || c == '=' ||
                   (c == '/' && text.find_first_not_of(' ') != std::string::npos)) {
            text += c == '/' ? " of " : " : ";
        } else if (is_digit(c) || is_letter(c) || (c == '-' && digits > 0)) {
            text += c;
        } else {
            text += std::string_view(",.;()!|").find(c) == std::string_view::npos ? ' ' : ';';
        }
    }
    return with_units_parted(text);
}

/// "all of", "100% of" and "a tour of" lead to a count.
bool is_amount(std::string_view word) {
    return is_known(word) || is_one_of(amounts, word) || is_one_of(" 100_ 100_0_ 100_00_ ", word);
}

/// "The horse visited each of the 64 squares" is a claim, but an unknown word may take it back, as
/// in "The knight got stuck before it visited all 64 squares".
bool may_lead_to_visits(std::string_view word) {
    return is_amount(word) || is_one_of(openers, word);
}

/// "60 of", "93.75% of" and "half of" lead to a whole, which is no count.
bool is_share(std::string_view word) {
    return !is_amount(word) && (is_number(word) || word.back() == '_' || is_one_of(shares, word));
}

/// The "of" that leads to a number at `end`, as in "of all" and "of the board's", or else `end`.
WordPlace of_in_front_of(WordPlace end, const Words& words) {
    const auto leads_on = [](std::string_view word) {
        return is_one_of(" of all a total possible available s its ", word) ||
               is_one_of(boards, word);
    };
    const auto lead = std::find_if_not(std::make_reverse_iterator(end), words.rend(), leads_on);
    return std::find(lead.base(), end, "of");
}

/// Where "of" stands, if the number between these words and `rest` is a whole, or else their end.
/// In "Visited on a board of 64: 60", the colon shows that the count is still to come.
WordPlace of_whole_in(const Words& words, std::string_view rest) {
    const auto of = of_in_front_of(words.end(), words);
    if (of == words.begin() || is_share(of[-1])) return of;
    return !is_amount(of[-1]) && rest.substr(0, 1) == ":" ? of : words.end();
}

/// "each one of" says no more than "each of", and "the entire board of" no more than "all of".
bool adds_nothing(std::string_view word, std::string_view previous) {
    return word.empty() || word == "out" || word == "the" ||
           (word == "one" && is_one_of(" every each ", previous)) ||
           (is_one_of(boards, word) && is_one_of(entireties, previous));
}

/// "Tour count" counts tours, and not moves.
std::string_view sense_of(std::string_view word, std::string_view previous) {
    return word == "count" && is_one_of(walks, previous) ? "tours" : word;
}

/// The words that bear on a count: "60 out of the 64 squares on the board" becomes "60 squares".
Words telling_words(std::string_view clause) {
    Words words;
    while (!clause.empty()) {
        const std::string_view word = take_until(' ', clause);
        const std::string_view previous = words.empty() ? "" : words.back();
        if (adds_nothing(word, previous)) continue;
        if (word == "total" && previous == "a") words.pop_back();
        const auto of = number_in(word) ? of_whole_in(words, clause) : words.cend();
        if (word == "of" && is_one_of(entireties, previous)) words.back() = "all";
        if (of != words.end()) {
            words.erase(of, words.end());
        } else if (word == "percent" && number_in(previous)) {
            words.back() = previous == "100" ? "all" : "part";
        } else if (word == "board" && previous == "on") {
            words.pop_back();
        } else {
            words.push_back(sense_of(word, previous));
        }
    }
    return words;
}

/// A number among the words of a clause, with the words from the number before to the next.
struct Phrase {
    const Words& words;
    WordPlace number;
    WordPlace first =
        std::find_if(std::make_reverse_iterator(number), words.rend(), is_number).base();
    WordPlace next = std::find_if(number + 1, words.end(), is_number);

    /// "64 squares", but in "Run 3 squares visited: 64" the unit is the next number's.
    [[nodiscard]] bool has_unit_behind(std::string_view line) const {
        if (has_unit_understood(line)) return true;
        const bool leads_to_next =
            next != words.end() && std::all_of(number + 1, next, is_known) && next[-1] == ":";
        if (number + 1 == next || leads_to_next) return false;
        return is_unit(number[1]) || (number[1] == "square" && *number == "1");
    }

    /// In "Out of 64 squares, 60 were visited", the unit is earlier on the `line`.
    [[nodiscard]] bool has_unit_understood(std::string_view line) const {
        if (next - number < 3 || number[1] != "were" || number[2] != "visited") return false;
        const Words all = words_of(line);
        return has_one_of(square_words, all.begin(), all.end());
    }

    /// An unknown word may hide a share, as in "sixty of 64 squares".
    [[nodiscard]] bool may_be_whole() const {
        const auto of = of_in_front_of(number, words);
        return of != number && !is_amount(of[-1]);
    }

    /// "64 squares" is a count on a `line` of its own, but not in "8x8, 64 squares".
    [[nodiscard]] bool fills(std::string_view line) const {
        return words.size() == 2 && words_of(line).size() <= 3 && line.find(';') >= line.size() - 1;
    }

    /// "Squares visited: 64", but not "Last visited: 4 0" or "Moves: 3 ms".
    [[nodiscard]] bool has_unit_in_front() const {
        const bool stands_alone =
            number + 1 == words.end() || (next != words.end() && next != number + 1);
        if (!stands_alone || std::none_of(first, number, is_unit)) return false;
        return is_unit(number[-1]) || is_one_of(" : is was ", number[-1]);
    }
};

/// The count in "64 squares were visited" or "Squares visited: 64". `line` is simplified.
std::optional<Count> count_with_unit(const Phrase& phrase, std::string_view line) {
    const auto& [words, number, first, next] = phrase;
    const bool unit_follows = phrase.has_unit_behind(line);
    if (!unit_follows && !phrase.has_unit_in_front()) return std::nullopt;

    // In "64 squares were visited before it stopped", the count's own words end at "before".
    const auto last = unit_follows ? std::find_if_not(number + 2, next, is_known) : number;
    const bool ends_known = !unit_follows || last == next;
    const bool says_visited = std::find(first, last, "visited") != last;
    // "63 moves" and "Tour length: 63" count moves, but "Visited count: 64" counts squares.
    const bool is_in_moves = unit_follows
                                 ? is_one_of(move_words, number[1])
                                 : !says_visited && !has_one_of(square_words, first, number);
    // The second half of "4 squares were not visited, 60 squares were" leaves out its verb.
    const bool echoes =
        first == number && last == next && line.find("visited") != std::string::npos;
    // "The horse visited 64 squares" tells of visits, but "Max squares visited: 64" is a caption.
    const bool tells_of_visits = says_visited && (unit_follows || number[-1] == "visited");
    const bool is_understood =
        std::all_of(first, number, tells_of_visits ? may_lead_to_visits : is_known);
    const bool is_whole_line = unit_follows && phrase.fills(line);
    // The first unknown word may take the count back, as in "64 squares visited twice".
    const auto says = [begin = words.begin(), end = ends_known ? last : last + 1](auto list) {
        return has_one_of(list, begin, end);
    };

    Count count{{*number_in(*number), is_in_moves ? Unit::moves : Unit::squares}};
    count.may_clear_run = !phrase.may_be_whole();
    // "Tied moves: 21" may be anything.
    if (!unit_follows && !is_known(*first)) count.clarity = Clarity::figure;
    // "The horse made 64 moves" is about a walk.
    if (has_one_of(deeds, first, next)) count.clarity = Clarity::remark;
    // "The knight didn't visit all 64 squares" does not say how far it got.
    if (says(denials)) count.clarity = Clarity::aside;
    // "Best: 64 squares" and "It should have visited 64 squares" must not accuse.
    if (!is_understood || says(denials) || says(hedges) || says(conditions)) return count;
    // "64 squares" and "Moves: 63" are plain beside a run.
    if (is_whole_line || (is_in_moves && ends_known)) count.clarity = Clarity::heading;
    // "64 squares were visited" is plain anywhere.
    if (has_one_of(deeds, first, last) || echoes) count.clarity = Clarity::statement;
    return count;
}

/// The count in "The knight moved 64 times", "Stuck at move 60" or "64 Felder besucht", but not in
/// "Stuck at row 3, column 5", "Run 3" or "Took 15 ms".
std::optional<Count> count_without_unit(const Phrase& phrase, std::string_view line) {
    const auto& [words, number, first, next] = phrase;
    const std::string_view before = number == first ? ":" : number[-1];
    const std::string_view after = number + 1 == next ? ":" : number[1];
    const Words all = words_of(line);
    const bool is_alone = std::count_if(all.begin(), all.end(), is_number) == 1;
    const bool counts_else =
        is_one_of(walks, before) || is_one_of(times, after) || has_one_of(" tours ", first, next);
    if (counts_else || !(is_alone || after == "times" || has_one_of(" visited ", number, next)))
        return std::nullopt;
    const bool is_deed = has_one_of(deeds, first, next) && (is_known(before) || before == "at");
    const Clarity otherwise = after == "times" ? Clarity::mention : Clarity::figure;
    return Count{{*number_in(*number), Unit::moves}, is_deed ? Clarity::remark : otherwise, false};
}

/// Some lines speak of any tour or of the board, whatever their clauses say.
Clarity clearest_in(std::string_view line) {
    const Words words = words_of(line);
    const auto says = [&words](auto list) { return has_one_of(list, words.begin(), words.end()); };
    if (words.size() < 2) return Clarity::statement;
    const bool is_definition = words[0] == "a" && words[1] != "total" &&
                               says(" is are has have ");  // "A tour has 64 squares"
    const bool names_board =
        words[0] == "board" && !says(deeds) && !says(move_words);  // "Board: 8x8, 64 squares"
    if (is_definition || names_board) return Clarity::aside;
    // "When it ends, 64 squares were visited"
    return is_one_of(conditions, words[0]) ? Clarity::mention : Clarity::statement;
}

/// Takes the 64 from "54 of 64 squares", "54 out of the 64" and "Of 64 squares, 54 were visited".
std::optional<int> take_total(Words& words) {
    if (std::count_if(words.begin(), words.end(), is_number) < 2) return std::nullopt;
    const auto is_less = [](auto one, auto other) { return number_in(one) < number_in(other); };
    const auto largest = std::max_element(words.begin(), words.end(), is_less);
    if (!has_one_of(" of ", words.begin(), largest)) return std::nullopt;
    const std::optional<int> total = number_in(*largest);
    words.erase(largest);
    return total;
}

/// "40 squares were visited by the knight (62%)" says nothing else, but "My old version visited 40
/// squares" and "Attempt 1: 53 squares visited" do.
bool says_one_count_only(const Words& words) {
    const auto is_understood = [](std::string_view word) {
        const bool is_percentage = word.back() == '_';
        return is_number(word) || is_percentage || is_known(word) ||
               is_one_of(" a square out by on board chessboard ", word);
    };
    return std::count_if(words.begin(), words.end(), is_number) == 1 &&
           std::all_of(words.begin(), words.end(), is_understood);
}

}  // namespace

Counts counts_in(std::string_view line) {
    if (std::none_of(line.begin(), line.end(), is_letter)) return {};
    const std::string text = simplified(without_terms(line.substr(0, longest_line)));
    const Clarity limit = clearest_in(text);
    Words all = words_of(text);
    const std::optional<int> total = take_total(all);
    const bool is_all_said = says_one_count_only(all);
    Counts counts;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view clause = take_until(';', rest);
        const Words words = telling_words(clause);
        for (auto word = words.begin(); word != words.end(); ++word) {
            if (!(number_in(*word) >= 0)) continue;
            std::optional<Count> count = count_with_unit({words, word}, text);
            if (!count) count = count_without_unit({words, word}, text);
            if (!count) continue;
            count->clarity = std::min(count->clarity, limit);
            count->total = total;
            count->is_all_said = is_all_said;
            std::copy_if(clause.begin(), clause.end(), std::back_inserter(count->wording),
                         is_letter);
            counts.push_back(*count);
        }
    }
    return counts;
}

std::optional<Claim> claim_in(std::string_view line) {
    const Counts counts = counts_in(line);
    const auto found = std::find_if(counts.begin(), counts.end(),
                                    [](const Count& count) { return count.is_plain(); });
    return found == counts.end() ? std::nullopt : std::optional(found->claim);
}

}  // namespace knights_tour
