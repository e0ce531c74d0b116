#include "knights_tour/input/cells.hpp"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// With blanks between the fields, several are as good as one.
Words fields_of(std::string_view line, char between) {
    Words fields;
    for (bool more = true; more;) {
        more = line.find(between) != std::string_view::npos;
        const std::string_view field = take_until(between, line);
        if (between != ' ' || !field.empty()) fields.push_back(field);
    }
    return fields;
}

/// Signs that part words, and so are no word of their own.
constexpr std::string_view signs = "*#+~=%&!";

bool has_sign(std::string_view field) {
    return field.find_first_of(signs) != std::string_view::npos;
}

bool is_vacant(std::string_view field) {
    if (!has_sign(field)) return field.find_first_not_of(" ]\"") == std::string_view::npos;
    return field.find('/') == std::string_view::npos && take_word(field).empty();
}

/// A number or a short mark, and no remark.
bool is_one_cell(std::string_view field) {
    if (field.find_first_of("/#") != std::string_view::npos) return false;
    const std::string_view word = take_word(field);
    return !word.empty() && (word.size() <= 3 || number_in(word)) && take_word(field).empty();
}

/// Lines with equally many fields, and what those show about which vacant fields are squares.
class Sheet {
public:
    Sheet(char between, Words& vacancies) : between_(between), vacancies_(vacancies) {}

    void add(std::string_view line) {
        Words fields = fields_of(line, between_);
        const auto cells = std::count_if(fields.begin(), fields.end(), is_one_cell);
        const auto vacant = std::count_if(fields.begin(), fields.end(), is_vacant);
        const auto others = static_cast<std::ptrdiff_t>(fields.size()) - cells - vacant;
        const bool is_row =
            fields.size() >= 3 &&
            (others == 0 ||
             (others <= 2 && (cells > others || (has_sign(line) && vacant > others))));
        if (!is_row || fields.size() != is_used_.size()) {
            const auto is_text = [](char c) { return is_digit(c) || is_letter(c); };
            // An empty or ruled line neither is a row nor ends the sheet.
            const bool may_be_first =
                is_row && (lines_.empty() || (between_ == ' ' && has_sign(line)));
            if (!may_be_first && std::none_of(line.begin(), line.end(), is_text)) return;
            if (lines_.size() >= 3) {
                note_signs_beside(line);
                previous_ = {};
            }
            finish();
            before_ = std::exchange(previous_, line);
            if (!is_row) return;
            is_used_.resize(fields.size());
        }
        for (std::size_t col = 0; col < fields.size(); ++col) {
            if (is_one_cell(fields[col])) is_used_[col] = true;
        }
        previous_ = line;
        lines_.push_back({std::move(fields), cells, others == 0});
    }

    void finish() {
        if (lines_.size() >= 3 && !is_spaced_with_tabs()) note_vacancies();
        if (lines_.size() >= 3) note_signs_beside(before_);
        lines_.clear();
        is_used_.clear();
    }

private:
    struct Line {
        Words fields;
        std::ptrdiff_t cells;
        bool is_bare;  ///< It has no words but its cells.
    };

    [[nodiscard]] bool is_spaced_with_tabs() const {
        const auto is_like_first = [this](const Line& line) {
            return line.cells == lines_[0].cells;
        };
        return between_ == '\t' && std::all_of(lines_.begin(), lines_.end(), is_like_first);
    }

    /// The first row may share its line with a prompt, and the last with a count.
    void note_signs_beside(std::string_view line) {
        const Words fields = between_ == ' ' ? fields_of(line, ' ') : Words{};
        if (fields.size() <= is_used_.size() ||
            std::all_of(fields.begin(), fields.end(),
                        [](auto field) { return is_vacant(field) || is_one_cell(field); }))
            return;
        std::copy_if(fields.begin() + 1, fields.end(), std::back_inserter(vacancies_),
                     [](std::string_view field) { return field == "*"; });
    }

    /// Tall cells have a blank line above or below each number.
    [[nodiscard]] bool has_tall_cells() const {
        const auto both_hold_cells = [](const Line& a, const Line& b) {
            return a.cells * b.cells > 0;
        };
        return std::adjacent_find(lines_.begin(), lines_.end(), both_hold_cells) == lines_.end();
    }

    /// A frame shows its squares. Without one, a row or column that is all vacant may be a margin,
    /// and is part of the board only if the board is square with it.
    void note_vacancies() {
        const std::size_t width = is_used_.size();
        const auto used =
            static_cast<std::size_t>(std::count(is_used_.begin(), is_used_.end(), true));
        if (used == 0) return;
        const bool is_frame = between_ == '|' || between_ == '[';
        const auto has_holes = [&](const Line& line) {
            std::size_t col = 0;
            return line.is_bare &&
                   std::any_of(line.fields.begin(), line.fields.end(),
                               [&](auto field) { return is_used_[col++] && is_vacant(field); });
        };
        const bool all_columns = !is_frame && lines_.size() % width == 0 &&
                                 std::any_of(lines_.begin(), lines_.end(), has_holes);
        const bool all_rows =
            is_frame ? !has_tall_cells() : all_columns || lines_.size() % used == 0;
        for (const Line& line : lines_) {
            for (std::size_t col = 0; col < width && (line.cells > 0 || all_rows); ++col) {
                const std::string_view field = line.fields[col];
                const bool is_framed =
                    is_frame && col > 0 && field.size() > 1 && (col + 1 < width || between_ == '[');
                const bool is_ruling = between_ == ' '
                                           ? !has_sign(field)
                                           : is_frame && field.empty() && line.cells == 0;
                if (is_vacant(field) && !is_ruling && (is_used_[col] || is_framed || all_columns)) {
                    vacancies_.push_back(field);
                }
            }
        }
    }

    char between_;
    Words& vacancies_;
    std::vector<Line> lines_;
    std::vector<bool> is_used_;
    std::string_view before_;  ///< The line above the sheet.
    std::string_view previous_;
};

std::string with_vacancies_marked(std::string_view text, char between) {
    Words vacancies;
    Sheet sheet(between, vacancies);
    for (std::string_view rest = text; !rest.empty();) sheet.add(take_until('\n', rest));
    sheet.finish();

    const auto is_earlier = [](std::string_view a, std::string_view b) {
        return a.data() < b.data();
    };
    std::sort(vacancies.begin(), vacancies.end(), is_earlier);
    std::string result;
    const char* copied = text.data();
    for (std::string_view field : vacancies) {
        if (field.data() < copied) continue;  // noted twice
        const std::string_view mark = has_sign(field) ? sign_mark : ".";
        field = has_sign(field) ? field.substr(field.find_first_of(signs)) : field.substr(0, 0);
        result.append(copied, field.data()).append(" ").append(mark).append(" ");
        copied = field.data() + std::min(field.find_first_not_of(signs), field.size());
    }
    return result.append(copied, text.data() + text.size());
}

/// Pairs of coordinates look the same, but a knight is never in column 0 three times running.
bool has_decimal_commas(std::string_view line) {
    if (line.find(';') == std::string_view::npos ||
        line.find_first_of("[({.") != std::string_view::npos)
        return false;
    int commas = 0;
    int whole = 0;
    for (const std::string_view field : fields_of(line, ';')) {
        const std::size_t comma = field.find(',');
        if (comma == std::string_view::npos) continue;
        ++commas;
        whole += comma > 0 && is_digit(field[comma - 1]) && field.substr(comma, 2) == ",0" &&
                         comma == field.rfind(',')
                     ? 1
                     : 0;
    }
    return commas >= 3 && whole * 4 >= commas * 3;
}

}  // namespace

std::string with_decimal_points(std::string_view text) {
    std::string result(text);
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = take_until('\n', rest);
        if (!has_decimal_commas(line)) continue;
        const auto begin = result.begin() + (line.data() - text.data());
        std::replace(begin, begin + static_cast<std::ptrdiff_t>(line.size()), ',', '.');
    }
    return result;
}

std::string with_sentences_parted(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        result += text[at];
        if (!is_digit(text[at]) || at + 3 >= text.size() || to_lower(text[at + 1]) == text[at + 1])
            continue;
        if (is_letter(text[at + 2]) && is_letter(text[at + 3])) result += ' ';
    }
    return result;
}

std::string with_empty_cells_marked(std::string text) {
    for (const char between : {'|', '[', ',', ';', '\t'}) {
        if (text.find(between) != std::string::npos) text = with_vacancies_marked(text, between);
    }
    std::replace(text.begin(), text.end(), '\t', ' ');
    return has_sign(text) ? with_vacancies_marked(text, ' ') : text;
}

}  // namespace knights_tour
