#include "knights_tour/grader/html.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "knights_tour/grader/find/letters.hpp"
#include "knights_tour/input/extent.hpp"
#include "knights_tour/input/text.hpp"
#include "knights_tour/input/unicode.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

using Entity = std::pair<std::string_view, std::string_view>;

/// Each sign is written in the plain form that a Text has for it, beside the names that it goes by.
constexpr std::array entities{
    Entity{" ", " nbsp ensp emsp thinsp "},
    Entity{"<", " lt "},
    Entity{">", " gt "},
    Entity{"&", " amp "},
    Entity{"'", " apos "},
    Entity{"\"", " quot lsquo rsquo sbquo ldquo rdquo bdquo laquo raquo lsaquo rsaquo "},
    Entity{"-", " ndash mdash minus hyphen dash horbar "},
    Entity{".", " middot centerdot "},
    Entity{"\xE2\x80\xA6", " hellip "}};

constexpr std::size_t longest_entity = 32;

/// What the entity with this name shows, such as "nbsp", "#160" or "#xa0".
std::optional<std::string> sign_named(const std::string& name) {
    for (const auto& [sign, names] : entities) {
        if (is_one_of(names, name)) return std::string(sign);
    }
    if (name[0] != '#') return std::nullopt;
    const bool is_hex = name[1] == 'x';
    const char* const end = name.data() + name.size();
    std::uint32_t code = 0;  // It stays 0 if the number is too large.
    const auto read = std::from_chars(name.data() + (is_hex ? 2 : 1), end, code, is_hex ? 16 : 10);
    if (read.ptr != end || read.ec == std::errc::invalid_argument) return std::nullopt;
    if (code == '\r' || code == '\t') return " ";  // "&#13;" stands in front of a real line end.
    return plain_form_of(code == 0 || !is_character(code) ? replacement_character : code);
}

/// Removes the first character or entity from `page`, and returns the sign that it shows.
std::string take_sign(std::string_view& page) {
    const std::size_t end = page[0] == '&' ? page.substr(0, longest_entity).find_first_of("; ") : 0;
    std::optional<std::string> sign;
    if (end < page.size() && end > 0 && page[end] == ';')
        sign = sign_named(in_lower_case(std::string(page.substr(1, end - 1))));
    const char first = page[0];
    page.remove_prefix(sign ? end + 1 : 1);
    return sign.value_or(std::string(1, first));
}

/// Removes the tag that `page` begins with, and returns its name in lower case, such as "br" or
/// "/p". The '<' of "a < b" or "i<n; i++" begins no tag. The search for a tag's end stops at the
/// next '<', so no text is searched twice, and a tag that never closes stays text.
std::optional<std::string> take_tag(std::string_view& page) {
    if (page.size() < 3 || page[0] != '<') return std::nullopt;
    if (!is_letter(page[1]) && page[1] != '/' && page[1] != '!') return std::nullopt;
    const std::size_t end = page.find_first_of("<>", 1);
    if (end == std::string_view::npos || page[end] == '<') return std::nullopt;
    const std::string name(page.substr(1, page.find_first_of(" \t\n/>", 2) - 1));
    if (name.find_first_of(";)") != std::string::npos) return std::nullopt;
    page.remove_prefix(end + 1);
    return in_lower_case(name);
}

// These two stand in the text until its rows are known. A Text has neither of them.
constexpr char seam = '\v';       // An inline tag stood behind a digit.
constexpr char tag_break = '\f';  // A tag ended the line, or it ended inside a <pre>.

/// Fewer lines that begin with a number are no sign of a highlighter.
constexpr std::size_t fewest_numbered_lines = 3;

/// A cell of fewer lines may be one square of a board, which an editor has wrapped.
constexpr std::size_t fewest_lines_in_tall_cell = 3;

bool is_space(char c) { return c == ' ' || c == '\t' || c == '\n' || c == seam || c == tag_break; }

bool is_blank(std::string_view sign) { return std::all_of(sign.begin(), sign.end(), is_space); }

/// These end even an empty line, since "<p></p>" may part two runs.
bool always_ends_line(std::string_view tag) {
    return is_one_of(" br /br /p /div /tr /li /pre ", tag);
}

bool is_block(std::string_view tag) {
    return is_one_of(
        " p div tr li pre hr h1 h2 h3 h4 h5 h6 ul ol dl dt dd table caption blockquote center "
        "address article aside details summary fieldset figure figcaption footer form header main "
        "nav section ",
        tag.substr(tag[0] == '/' ? 1 : 0));
}

/// Such a tag is a blank, but behind a digit it may stand inside a number, as in "<b>6</b>4".
void add_inline_tag(std::string& text) {
    const char last = text.empty() ? ' ' : text.back();
    if (last != seam) text += is_digit(last) ? seam : ' ';
}

/// Editors put line ends around each cell, but it shows in its row. The blank after it is a tab, as
/// in a pasted sheet, so that an empty cell stays a square. A tall cell ends its line, since a
/// highlighter puts all its line numbers into one: "<td><pre>1\n2\n3</pre></td>".
void end_cell(std::string& text, std::size_t cell_begin) {
    while (text.size() > cell_begin && is_space(text.back())) text.pop_back();
    std::size_t lines = 0;
    for (auto rest = std::string_view(text).substr(cell_begin); !rest.empty();)
        lines += is_blank(take_until('\n', rest)) ? 0U : 1U;
    text += lines < fewest_lines_in_tall_cell ? std::string{'\t'} : std::string{tag_break, '\n'};
}

/// A line end inside a <pre> is marked as a tag's is, so that it always stays.
std::string without_tags(std::string_view page) {
    std::string text;
    std::size_t cell_begin = 0;
    bool has_text = false;  // The line has some, or in a table the cell has.
    bool is_in_pre = false;
    while (!page.empty()) {
        const std::optional<std::string> tag = take_tag(page);
        is_in_pre = tag == "pre" || (is_in_pre && tag != "/pre");
        if (!tag) {
            const std::string sign = take_sign(page);
            if (is_in_pre && sign == "\n") text += tag_break;
            text += sign;
            has_text = sign != "\n" && (has_text || !is_blank(sign));
        } else if (always_ends_line(*tag) || (has_text && is_block(*tag))) {
            has_text = false;
            text += tag_break;
            if (page.substr(0, 1) != "\n") text += '\n';  // "<br>\n" ends one line, and not two.
        } else if (is_one_of(" td th /td /th ", *tag)) {
            const bool ends_cell = tag->front() == '/';
            ends_cell ? end_cell(text, cell_begin) : text.push_back(' ');
            page.remove_prefix(std::min(page.find_first_not_of(" \t\n"), page.size()));
            cell_begin = text.size();
            has_text = ends_cell;
        } else {
            add_inline_tag(text);
        }
    }
    return text;
}

/// Line ends and tabs part words here too.
std::size_t word_count_of(std::string text) {
    std::replace_if(text.begin(), text.end(), is_space, ' ');
    return words_of(text).size();
}

/// A highlighter numbers each line, as in "<span>2</span>26 23". A tag inside a line's first
/// number, as in "<b>2</b>6 23", does not come line after line.
std::string with_line_numbers_parted(std::string text) {
    std::vector<std::size_t> seams;  // These are of adjacent lines; an empty line parts none.
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = take_until('\n', rest);
        const std::size_t end = line.find_first_not_of("0123456789", line.find_first_not_of(" \t"));
        if (end == std::string_view::npos || line[end] != seam) {
            if (!is_blank(line)) seams.clear();
            continue;
        }
        seams.push_back(extent_of(line, text).begin + end);
        if (seams.size() < fewest_numbered_lines) continue;
        for (const std::size_t at : seams) text[at] = ' ';
        seams.erase(seams.begin());
    }
    return text;
}

/// A tag between two digits stands inside a number in "<b>6</b>4", but between two in
/// "<span>1</span><span>16</span>".
enum class Seams { closed, open };

std::string with_seams(Seams seams, const std::string& text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != seam || seams == Seams::open || !is_digit(text[at + 1]))
            result += text[at] == seam ? ' ' : text[at];
    }
    return result;
}

/// An editor may wrap the row in "<p>15 28 25 62 21\n48 55 58</p>", and a student may paste all
/// rows into one paragraph. Paragraphs are a row each if enough are equally wide to make a board.
std::string with_rows_unwrapped(std::string text) {
    std::vector<std::pair<std::size_t, Extent>> blocks;  // Each has its width in front.
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view block = take_until(tag_break, rest);
        const std::size_t first = block.find_first_not_of(" \t\n");
        if (first == std::string_view::npos) continue;
        const Extent words{first, block.find_last_not_of(" \t\n")};
        blocks.emplace_back(word_count_of(std::string(block)), extent_of(words.in(block), text));
    }
    for (auto begin = blocks.begin(), end = begin; begin != blocks.end(); begin = end) {
        const std::size_t width = begin->first;
        end =
            std::find_if(begin, blocks.end(), [width](auto block) { return block.first != width; });
        const auto height = static_cast<std::size_t>(end - begin);
        for (auto row = begin; row != end && height >= 3 && 2 * height > width; ++row)
            std::replace(&text[row->second.begin], &text[row->second.end], '\n', ' ');
    }
    return text;
}

}  // namespace

std::vector<std::string> readings_of_page(std::string_view page) {
    const std::string marked = with_line_numbers_parted(without_tags(page));
    std::vector texts{with_seams(Seams::closed, marked), with_seams(Seams::open, marked)};
    if (texts.front() == texts.back()) texts.pop_back();  // Few pages have a tag between digits.
    std::vector<std::string> readings;
    for (const std::string& settled : texts) {
        for (std::string text : {with_rows_unwrapped(settled), settled}) {
            text.erase(std::remove(text.begin(), text.end(), tag_break), text.end());
            if (std::find(readings.begin(), readings.end(), text) == readings.end())
                readings.push_back(std::move(text));
        }
    }
    return readings;
}

}  // namespace knights_tour
