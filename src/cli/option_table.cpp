#include <algorithm>
#include <iomanip>
#include <stdexcept>

#include "knights_tour/cli/options.hpp"
#include "knights_tour/grader/paths.hpp"
#include "knights_tour/input/error.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

[[noreturn]] void refuse(const Option& option, std::string_view value, std::string_view expected) {
    throw std::invalid_argument(std::string(option.name) + " takes " + std::string(expected) +
                                ", not " + excerpt(value));
}

/// The option lists its choices in the order of the enumeration.
template <typename Choice>
Choice read_choice(const Option& option, std::string_view value) {
    const Words choices = words_of(option.value);
    const auto found = std::find(choices.begin(), choices.end(), value);
    if (found == choices.end()) refuse(option, value, option.value);
    return static_cast<Choice>(found - choices.begin());
}

Size read_size(const Option& option, std::string_view value) {
    const std::size_t cross = value.find_first_of("xX");
    const auto side = [&](std::string_view digits) {
        const int length = whole_number<int>(digits).value_or(0);
        if (length < 1 || length > longest_side) {
            refuse(option, value, "N or ROWSxCOLS, with sides from 1 to 10000");
        }
        return length;
    };
    return {side(value.substr(0, cross)),
            side(cross == std::string_view::npos ? value : value.substr(cross + 1))};
}

Seed read_seed(const Option& option, std::string_view value) {
    const auto seed = whole_number<std::uint64_t>(value);
    if (!seed) refuse(option, value, "a whole number from 0 to 18446744073709551615");
    return Seed{*seed};
}

/// A pattern is matched against one name at a time, so one with a slash would skip nothing.
std::string read_pattern(const Option& option, std::string_view value) {
    if (has_slash(value)) refuse(option, value, "the name of a file or folder, without a slash");
    return std::string(value);
}

template <Command command>
void set_command(Options& options, const Option& /*self*/, std::string_view /*value*/) {
    options.command = command;
}

}  // namespace

const std::vector<Option>& option_table() {
    static const std::vector<Option> table{
        {"--size", "ROWSxCOLS", "a board in place of FILE; N is NxN", "",
         [](Options& options, auto& self, auto value) { options.size = read_size(self, value); }},
        {"--closed", "", "end a knight's move from the start", "",
         [](Options& options, auto&, auto) { options.request.goal = Goal::closed_tour; }},
        {"--ties", "farthest|first|lookahead|random", "one plain walk with this tie rule",
         "--closed",
         [](Options& options, auto& self, auto value) {
             options.request.ties = read_choice<Ties>(self, value);
         }},
        {"--seed", "N", "another tour from the same start", "",
         [](Options& options, auto& self, auto value) {
             options.request.seed = read_seed(self, value);
         }},
        {"--explain", "", "give the reason for each move", "",
         [](Options& options, auto&, auto) { options.detail = Detail::explanation; }},
        {"--notation", "zero|one|chess", "from 0 (default), from 1, or like e4", "",
         [](Options& options, auto& self, auto value) {
             options.style = read_choice<Style>(self, value);
         }},
        {"--format", "grid|moves|svg|csv|excel", "the last two: a sheet, with --check", "",
         [](Options& options, auto& self, auto value) {
             options.format = read_choice<Format>(self, value);
         }},
        {"--all", "", "count the squares from every start", "--explain",
         set_command<Command::all_starts>},
        {"--table", "", "print the table as loaded",
         "--closed --ties --seed --explain --format --all", set_command<Command::table>},
        {"--check", "", "judge each FILE or folder; name bugs",
         "--closed --ties --seed --all --table", set_command<Command::check>},
        {"--exclude", "PATTERN", "with --check, skip names like *.md", "",
         [](Options& options, auto& self, auto value) {
             options.excluded.push_back(read_pattern(self, value));
         }},
        {"--help", "", "print this help (also -h)", "", set_command<Command::help>},
        {"--version", "", "print the version", "", set_command<Command::version>},
    };
    return table;
}

void print_help(std::ostream& out) {
    out << "Examples:\n"
           "  knights_tour access.txt 0 0 > run.txt    the lab: a tour from row 0, column 0\n"
           "  knights_tour --size 5x6 a1 --closed      any board, and back to the start\n"
           "  knights_tour --check run.txt             judge a hand-in\n"
           "  knights_tour --check class --size 8 --format csv > grades.csv\n"
           "\n"
           "Usage: knights_tour FILE ROW COL [OPTION]...     (FILE - is standard input)\n"
           "The knight visits each square once, always taking the least accessible next.\n"
           "\n";
    for (const Option& option : option_table()) {
        const std::string usage = std::string(option.name) + ' ' + std::string(option.value);
        out << "  " << std::left << std::setw(40) << usage << option.help << '\n';
    }
    out << "\nExit: 0 a full tour, or all ok; 1 no full tour, or not all ok; 2 an error.\n";
}

}  // namespace knights_tour
