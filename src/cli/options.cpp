#include "knights_tour/cli/options.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "knights_tour/input/error.hpp"
#include "knights_tour/input/words.hpp"
#include "knights_tour/output/picture.hpp"

namespace knights_tour {
namespace {

constexpr int largest_survey = 10'000;

using Arguments = std::vector<std::string>;

/// The options typed, each as "--name" or "--name value", and all other arguments.
struct Typed {
    std::map<std::string_view, std::string> options;
    Arguments operands;

    [[nodiscard]] bool has(std::string_view name) const { return options.count(name) != 0; }
};

[[noreturn]] void refuse(const std::string& cause) { throw std::invalid_argument(cause); }

[[noreturn]] void refuse_pair(const std::string& one, const std::string& other) {
    refuse(one + " cannot be used with " + other);
}

/// "-" is standard input, and "-1" a wrong row.
bool is_option(const std::string& word) {
    return word.size() > 1 && word[0] == '-' && !is_digit(word[1]);
}

const Option& find_option(std::string_view name) {
    std::string names;
    for (const Option& option : option_table()) {
        if (option.name == (name == "-h" ? "--help" : name)) return option;
        names += ' ' + std::string(option.name);
    }
    refuse("unknown option " + excerpt(name) + "; the options are" + names);
}

/// Applies the option at `word`, and moves `word` on to its value if that is a word of its own.
void read_option(Arguments::const_iterator& word, Arguments::const_iterator end, Options& options,
                 Typed& typed) {
    const std::size_t equals = word->find('=');
    const Option& option = find_option(word->substr(0, equals));
    const std::string name(option.name);
    std::string value;
    if (equals != std::string::npos) {
        if (option.value.empty()) refuse(name + " takes no value");
        value = word->substr(equals + 1);
    } else if (!option.value.empty()) {
        if (++word == end) refuse(name + " needs a value: " + std::string(option.value));
        value = *word;
    }
    option.apply(options, option, value);

    const std::string text = value.empty() ? name : name + ' ' + value;
    const std::string& earlier = typed.options.emplace(option.name, text).first->second;
    const bool may_repeat = name == "--exclude";
    if (earlier != text && !may_repeat) refuse_pair(earlier, text);
}

void refuse_conflicts(const Options& options, const Typed& typed) {
    const auto refuse_both = [&typed](std::string_view one, std::string_view other) {
        if (!typed.has(one) || !typed.has(other)) return;
        refuse_pair(typed.options.at(one), typed.options.at(other));
    };
    for (const Option& option : option_table()) {
        for (const auto other : words_of(option.excludes)) refuse_both(option.name, other);
    }
    if (options.request.ties != Ties::random) refuse_both("--seed", "--ties");
    if (!is_sheet(options.format)) refuse_both("--check", "--format");
    const auto refuse_without_check = [&typed](std::string_view name) {
        if (typed.has(name) && !typed.has("--check"))
            refuse(printable(typed.options.at(name)) + " is for grading, and needs --check");
    };
    if (is_sheet(options.format)) refuse_without_check("--format");
    refuse_without_check("--exclude");
    if (options.format != Format::grid) {
        refuse_both("--explain", "--format");
        refuse_both("--all", "--format");
    }
}

bool is_square(const Arguments& words) {
    return looks_like_pair(words) || (words.size() == 1 && looks_like_chess(words[0]));
}

/// Whether the word is a square, or half of one.
bool is_coordinate(const std::string& word) { return number_in(word) || is_square({word}); }

void read_board_operand(Arguments& operands, Options& options) {
    if (options.size) {
        const bool has_file = operands.size() != 2 || is_square({operands[1]});
        if (!operands.empty() && has_file && !is_coordinate(operands[0])) {
            refuse_pair("--size", "a table file (" + excerpt(operands[0]) + ")");
        }
        return;
    }
    const std::string example = ", as in: knights_tour access.txt 0 0 (see --help)";
    if (operands.empty() || (options.command == Command::tour && is_square(operands))) {
        refuse("expected a table file or --size" + example);
    }
    if (is_square({operands.begin(), operands.end() - 1}) &&
        !is_square({operands.begin() + 1, operands.end()})) {
        refuse("the table file comes first, and then the start" + example);
    }
    options.files = {operands.front()};
    operands.erase(operands.begin());
}

void read_start(const Typed& typed, const Arguments& operands, Options& options) {
    if (options.command != Command::tour) {
        if (operands.empty()) return;
        refuse_pair(typed.has("--all") ? "--all" : "--table",
                    "a start square (" + excerpt(operands[0]) + ")");
    }
    if (operands.size() > 2) refuse("unexpected " + excerpt(operands[2]) + " after ROW COL");
    if (!operands.empty() && looks_like_chess(operands[0])) {
        if (options.style != Style::chess && typed.has("--notation")) {
            refuse_pair(typed.options.at("--notation"), "the chess square " + excerpt(operands[0]));
        }
        options.style = Style::chess;
    } else if (operands.size() < (options.style == Style::chess ? 1U : 2U) &&
               !is_square(operands)) {
        refuse("expected a start square: ROW COL, such as 0 0, or a chess square, such as e4");
    }
    options.start = operands;
}

}  // namespace

void refuse_if_too_large(Size size, const Options& options) {
    if (options.command == Command::all_starts && size.area() > largest_survey) {
        throw std::invalid_argument("--all takes boards of up to 10000 squares, and " +
                                    to_string(size) + " has " + std::to_string(size.area()));
    }
    if (options.format == Format::svg && std::max(size.rows, size.cols) > longest_picture_side) {
        throw std::invalid_argument("--format svg takes boards of up to 500 squares a side, not " +
                                    to_string(size));
    }
}

Options parse_options(const Arguments& arguments) {
    Options options;
    if (arguments == Arguments{"help"} || arguments == Arguments{"/?"}) {
        options.command = Command::help;
        return options;
    }
    Typed typed;
    for (auto word = arguments.begin(); word != arguments.end(); ++word) {
        if (*word == "--") {
            typed.operands.insert(typed.operands.end(), word + 1, arguments.end());
            break;
        }
        if (is_option(*word)) {
            read_option(word, arguments.end(), options, typed);
        } else {
            typed.operands.push_back(*word);
        }
        if (options.command == Command::help || options.command == Command::version) return options;
    }
    refuse_conflicts(options, typed);

    Arguments operands = typed.operands;
    if (options.command == Command::check) {
        if (operands.empty())
            refuse("--check needs a file to check, a folder, or - for standard input");
        options.files = operands;
    } else {
        read_board_operand(operands, options);
        read_start(typed, operands, options);
        if (options.size) refuse_if_too_large(*options.size, options);
    }
    return options;
}

}  // namespace knights_tour
