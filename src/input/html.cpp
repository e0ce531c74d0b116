#include "html.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "knights_tour/input/words.hpp"
#include "letter_case.hpp"

namespace knights_tour {
namespace {

using Entity = std::pair<std::string_view, char>;

constexpr std::array entities{Entity{"&nbsp;", ' '}, Entity{"&#160;", ' '}, Entity{"&#xa0;", ' '},
                              Entity{"&ensp;", ' '}, Entity{"&emsp;", ' '}, Entity{"&#9;", ' '},
                              Entity{"&#32;", ' '},  Entity{"&lt;", '<'},   Entity{"&gt;", '>'},
                              Entity{"&amp;", '&'}};

/// Removes the first character or entity from `page`, and returns the sign that it shows.
char take_sign(std::string_view& page) {
    const auto is_like = [](char small, char any) { return small == to_lower(any); };
    for (const auto& [entity, sign] : entities) {
        if (page[0] != '&') break;
        const std::string_view start = page.substr(0, entity.size());
        if (!std::equal(entity.begin(), entity.end(), start.begin(), start.end(), is_like))
            continue;
        page.remove_prefix(entity.size());
        return sign;
    }
    const char sign = page[0];
    page.remove_prefix(1);
    return sign;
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

bool is_space(char c) { return c == ' ' || c == '\t' || c == '\n'; }

bool ends_line(const std::string& tag) {
    constexpr std::array tags{"br", "/br", "/p", "/div", "/tr", "/li", "/pre"};
    return std::find(tags.begin(), tags.end(), tag) != tags.end();
}

}  // namespace

std::string text_shown_by(std::string_view page) {
    std::string text;
    std::size_t cell_begin = 0;
    while (!page.empty()) {
        const std::optional<std::string> tag = take_tag(page);
        if (!tag) {
            text += take_sign(page);
        } else if (ends_line(*tag)) {
            if (page.substr(0, 1) != "\n") text += '\n';  // "<br>\n" ends one line, and not two.
        } else if (tag == "td" || tag == "th" || tag == "/td" || tag == "/th") {
            // Editors put line ends around each cell, but it shows in its row. The blank after it
            // is a tab, as in a pasted sheet, so that an empty cell stays a square.
            const bool ends_cell = tag->front() == '/';
            while (ends_cell && text.size() > cell_begin && is_space(text.back())) text.pop_back();
            while (!page.empty() && is_space(page[0])) page.remove_prefix(1);
            text += ends_cell ? '\t' : ' ';
            cell_begin = text.size();
        } else {
            text += ' ';
        }
    }
    return text;
}

}  // namespace knights_tour
