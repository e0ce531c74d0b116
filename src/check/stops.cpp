#include "stops.hpp"

#include <algorithm>
#include <iterator>
#include <unordered_map>

#include "knights_tour/input/table.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// A move's number, the square that it leaves and the one that it reaches come first on a line.
constexpr int places_tried = 5;

/// A letter and digits are a chess square, also after a piece's letter, but not in "Move1" or
/// "8x8".
bool follows_file(std::string_view text, std::size_t at) {
    const auto back = [&](std::size_t steps) { return at >= steps ? text[at - steps] : ' '; };
    return is_letter(back(1)) && !(is_letter(back(2)) && is_letter(back(3))) &&
           !(to_lower(back(1)) == 'x' && is_digit(back(2)));
}

std::string without_blanks(std::string_view text) {
    std::string result;
    std::copy_if(text.begin(), text.end(), std::back_inserter(result),
                 [](char c) { return c != ' ' && c != '\n'; });
    return result;
}

/// Goes through the numbers of a text, and offers each as the end of a square.
class StopScanner {
public:
    StopScanner(std::string_view text, int first_line, const StopAction& action)
        : text_(text), action_(action), line_(first_line) {}

    void scan() {
        for (; at_ < text_.size(); ++at_) {
            if (text_[at_] == '\n') {
                ++line_;
                numbers_ = 0;
                opening_.clear();
            }
            const bool is_file = is_digit(next()) && follows_file(text_, at_ + 1);
            if (is_letter(text_[at_]) && numbers_ == 0 && opening_.size() < longest_opening &&
                !is_file)
                opening_ += text_[at_];
            if (is_digit(text_[at_])) take_number();
        }
    }

private:
    static constexpr std::size_t longest_opening = 8;

    [[nodiscard]] char next() const { return at_ + 1 < text_.size() ? text_[at_ + 1] : '\n'; }

    void take_number() {
        const bool is_negative = at_ > 0 && text_[at_ - 1] == '-' &&
                                 (at_ < 2 || !(is_digit(text_[at_ - 2]) || text_[at_ - 2] == '-'));
        const std::size_t begin = at_ - (is_negative ? 1 : 0);
        while (is_digit(next())) ++at_;
        const std::string_view digits = text_.substr(begin, at_ + 1 - begin);
        const int value =
            std::clamp(number_in(digits).value_or(0), -longest_side, longest_side + 1);
        if (follows_file(text_, begin)) {
            const Stop stop =
                stop_from(digits.data() - 1, {value, to_lower(text_[begin - 1]) - 'a' + 1});
            action_("a1", stop);
            offer_by_place("a1", stop);
        }
        if (!previous_.text.empty()) pair_with_previous(digits, value);
        previous_ = {{value, 0}, digits, line_};
        was_alone_ = numbers_ == 0;
        ++numbers_;
    }

    void pair_with_previous(std::string_view digits, int value) {
        const char* first = previous_.text.data();
        const char* from = first + previous_.text.size();
        const std::string_view joint(from, static_cast<std::size_t>(digits.data() - from));
        if (joint.size() > longest_phrase) return;
        const bool is_wrapped =
            first > text_.data() && first[-1] == '(' && joint.find(')') == std::string_view::npos;
        const bool is_named = was_alone_ && !opening_.empty();  // "row 4", and below it "column 5"
        if (line_ - previous_.line > (is_wrapped || is_named ? 1 : 0)) return;

        const std::string name = without_blanks(joint);
        const Stop stop = stop_from(first, {previous_.square.row, value});
        if (const char*& used = used_up_to_[name]; used != first) {
            used = digits.data();
            action_(name, stop);
        }
        offer_by_place(name, stop);
    }

    [[nodiscard]] Stop stop_from(const char* from, Square square) const {
        return {square, {from, static_cast<std::size_t>(text_.data() + at_ + 1 - from)}, line_};
    }

    /// For lines on which the squares stand among other numbers that are written alike.
    void offer_by_place(const std::string& name, const Stop& stop) const {
        if (numbers_ % 3 == 2 && opening_.empty()) action_(name + "\nevery third", stop);
        if (numbers_ <= places_tried && (numbers_ > 1 || !opening_.empty() || next() != '\n'))
            action_(name + '\n' + opening_ + static_cast<char>('0' + numbers_), stop);
    }

    std::string_view text_;
    const StopAction& action_;
    int line_;
    std::size_t at_ = 0;
    int numbers_ = 0;         ///< So far on the line.
    std::string opening_;     ///< The line's first letters.
    Stop previous_;           ///< The number before, as a row.
    bool was_alone_ = false;  ///< Whether that was the first on its line.
    std::unordered_map<std::string, const char*>
        used_up_to_;  ///< A number is in one pair of a reading.
};

}  // namespace

void for_each_stop(std::string_view text, int first_line, const StopAction& action) {
    StopScanner(text, first_line, action).scan();
}

}  // namespace knights_tour
