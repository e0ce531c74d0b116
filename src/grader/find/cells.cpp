// Cells. In three or more lines with equally many fields, a vacant field is a square if its column
// holds a number. It gets a mark, so that from here on every cell is one word.

#include <algorithm>
#include <utility>
#include <vector>

#include "knights_tour/grader/find/find.hpp"
#include "knights_tour/input/extent.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// These part words, and so are no word of their own.
constexpr std::string_view signs = "*#+~=%&!";

bool has_sign(std::string_view text) {
    return std::find_first_of(text.begin(), text.end(), signs.begin(), signs.end()) != text.end();
}

/// With blanks between the fields, several are as good as one.
Words fields_of(std::string_view line, char between) {
    Words fields;
    fields.reserve(usual_most_words);
    for (bool more = true; more;) {
        more = line.find(between) != std::string_view::npos;
        const std::string_view field = take_until(between, line);
        if (between != ' ' || !field.empty()) fields.push_back(field);
    }
    return fields;
}

bool is_vacant(std::string_view field) {
    if (!has_sign(field)) return field.find_first_not_of(" ]\"") == std::string_view::npos;
    return field.find('/') == std::string_view::npos && take_word(field).empty();
}

/// Whether the field is a number or a short mark, and no remark. A label may have an arrow behind
/// it, as in "0 -->".
bool is_one_cell(std::string_view field) {
    if (field.find_first_of("/#") != std::string_view::npos) return false;
    const std::string_view word = take_word(field);
    std::string_view next = take_word(field);
    if (next == "->" || next == "-->") next = take_word(field);
    return !word.empty() && (word.size() <= 3 || number_in(word)) && next.empty();
}

/// Lines with equally many fields.
struct Sheet {
    Words lines;
    std::vector<bool> is_used;    ///< Whether each column holds a cell.
    std::vector<bool> has_cells;  ///< Whether each line does.
    bool has_words = false;       ///< Beside its cells, as "Row" or a prompt.
};

/// Copies a text with a mark in each vacant square, for one thing that may stand between fields.
class VacancyMarker {
public:
    VacancyMarker(std::string_view text, char between) : text_(text), between_(between) {}

    std::string marked_text() {
        for (std::string_view rest = text_; !rest.empty();) add_line(take_until('\n', rest));
        finish_sheet();
        return std::move(result_.append(text_.substr(copied_)));
    }

private:
    void add_line(std::string_view line) {
        Words fields = fields_of(line, between_);
        if (fields.size() < 3) fields.clear();  // They are no row, so none is looked at.
        const auto cells = std::count_if(fields.begin(), fields.end(), is_one_cell);
        const auto vacant = std::count_if(fields.begin(), fields.end(), is_vacant);
        const auto words = static_cast<std::ptrdiff_t>(fields.size()) - cells - vacant;
        const bool is_mostly_squares = cells > words || (has_sign(line) && vacant > words);
        const bool is_row = !fields.empty() && (words == 0 || (words <= 2 && is_mostly_squares));
        if (!is_row || fields.size() != sheet_.is_used.size()) {
            // "+---+---+" and an empty line end no sheet, but "* * *" may begin one.
            const bool may_begin = is_row && (sheet_.is_used.empty() || between_ == ' ');
            const auto is_text = [](char c) { return is_digit(c) || is_letter(c); };
            if (!may_begin && std::none_of(line.begin(), line.end(), is_text)) return;
            finish_sheet();
            sheet_.is_used.resize(is_row ? fields.size() : 0);
        }
        for (std::size_t col = 0; col < sheet_.is_used.size(); ++col) {
            if (is_one_cell(fields[col])) sheet_.is_used[col] = true;
        }
        sheet_.lines.push_back(line);
        sheet_.has_cells.push_back(cells > 0);
        sheet_.has_words = sheet_.has_words || words > 0;
    }

    void finish_sheet() {
        if (sheet_.lines.size() >= 3) {
            mark_sheet();
        } else if (between_ == ' ' && sheet_.has_words) {
            for (const std::string_view line : sheet_.lines) mark_stars(line);
        }
        sheet_ = {};
    }

    /// A row that shares its line has more fields than the others: "Start? 34 31 * 26".
    void mark_stars(std::string_view line) {
        const Words fields = fields_of(line, ' ');
        for (std::size_t col = 1; col < fields.size(); ++col) {
            if (fields[col] == "*") mark(fields[col]);
        }
    }

    /// Marks the vacant fields that are squares. A frame shows its squares. Without one, a row or
    /// column that is all vacant may be a margin, and is part of the board only if the board is
    /// square with it.
    void mark_sheet() {
        const std::vector<bool>& is_used = sheet_.is_used;
        const auto used =
            static_cast<std::size_t>(std::count(is_used.begin(), is_used.end(), true));
        if (used == 0) return;  // "|   |   |" with no number anywhere is only a drawing.
        const std::size_t height = sheet_.lines.size();
        const std::size_t width = is_used.size();
        const bool is_frame = between_ == '|' || between_ == '[';
        // In eight lines like "1,,,4,,,,", the last column is squares though no line has a number
        // there.
        const bool all_columns = !is_frame && height % width == 0 && has_holes();
        // "|   |   |" is a row of empty squares, unless such a line pads every row of the frame.
        // ";;;;;;;;" is one if it brings the rows to as many as the columns in use.
        const bool all_rows = is_frame ? !has_tall_cells() : all_columns || height % used == 0;
        for (std::size_t row = 0; row < height; ++row) {
            if (!sheet_.has_cells[row] && !all_rows) continue;
            const Words fields = fields_of(sheet_.lines[row], between_);
            for (std::size_t col = 0; col < width; ++col) {
                const std::string_view field = fields[col];
                // "|  | 9|" has a margin at each end, but "[ 9][  ]" ends with a square.
                const bool is_inside = col > 0 && (col + 1 < width || between_ == '[');
                // The blanks in "|  | 9|" are a square even in a column without any number.
                const bool is_framed = is_frame && is_inside && field.size() > 1;
                // A line drawn across the frame is decoded as "|||||||||", and holds no squares.
                const bool is_ruling = is_frame && field.empty() && !sheet_.has_cells[row];
                // The last field of "[ 1 * 27 ]" is a bracket and no square.
                const bool is_bracket = between_ == ' ' && !has_sign(field);
                const bool is_square = is_used[col] || is_framed || all_columns;
                if (is_square && is_vacant(field) && !is_ruling && !is_bracket) mark(field);
            }
        }
    }

    /// Whether a square among the numbers is vacant, as in "34,,10".
    [[nodiscard]] bool has_holes() const {
        return std::any_of(sheet_.lines.begin(), sheet_.lines.end(), [this](std::string_view line) {
            const Words fields = fields_of(line, between_);
            for (std::size_t col = 0; col < fields.size(); ++col) {
                if (sheet_.is_used[col] && is_vacant(fields[col])) return true;
            }
            return false;
        });
    }

    /// Tall cells have a vacant line above or below each line of numbers.
    [[nodiscard]] bool has_tall_cells() const {
        const std::vector<bool>& lines = sheet_.has_cells;
        return std::search_n(lines.begin(), lines.end(), 2, true) == lines.end();
    }

    /// The mark takes the place of the field's signs, or else goes in front of it.
    void mark(std::string_view field) {
        const std::size_t first = has_sign(field) ? field.find_first_of(signs) : 0;
        const std::size_t end = std::min(field.find_first_not_of(signs, first), field.size());
        const Extent old = extent_of(field.substr(first, end - first), text_);
        result_.append(Extent{copied_, old.begin}.in(text_));
        result_.append(" ").append(has_sign(field) ? sign_mark : ".").append(" ");
        copied_ = old.end;
    }

    std::string_view text_;
    char between_;
    Sheet sheet_;
    std::string result_;
    std::size_t copied_ = 0;
};

}  // namespace

std::string without_quote_marks(std::string text) {
    constexpr std::string_view margin = "> \t/*#";  // The quote may stand in a comment.
    bool is_margin = true;
    for (char& c : text) {
        is_margin = c == '\n' || (is_margin && margin.find(c) != std::string_view::npos);
        if (is_margin && c == '>') c = ' ';
    }
    return text;
}

std::string with_sentences_parted(std::string_view text) {
    std::string result;
    std::size_t copied = 0;
    for (std::size_t at = 1; at + 2 < text.size(); ++at) {
        const bool is_capital = text[at] >= 'A' && text[at] <= 'Z';
        if (is_capital && is_digit(text[at - 1]) && is_letter(text[at + 1]) &&
            is_letter(text[at + 2]))
            result.append(Extent{std::exchange(copied, at), at}.in(text)) += ' ';
    }
    result.append(text.substr(copied));
    return result;
}

std::string with_empty_cells_marked(std::string text) {
    for (const char between : {'|', '[', ',', ';', '\t'}) {
        if (text.find(between) != std::string::npos)
            text = VacancyMarker(text, between).marked_text();
    }
    std::replace(text.begin(), text.end(), '\t', ' ');
    if (has_sign(text)) text = VacancyMarker(text, ' ').marked_text();
    return text;
}

}  // namespace knights_tour
