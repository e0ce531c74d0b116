// What the command line asks for, and the one table of options that it is read by.
#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "knights_tour/output/notation.hpp"
#include "knights_tour/search/search.hpp"

namespace knights_tour {

enum class Command { tour, table, all_starts, check, help, version };
enum class Format { grid, moves, svg, csv, excel };
enum class Detail { result, explanation };

struct Options {
    Command command = Command::tour;
    std::vector<std::string> files;  ///< The table, unless there is a size; or the hand-ins.
    std::optional<Size> size;
    std::vector<std::string> start;  ///< As typed: only a board can tell whether it is a square.
    Request request;
    std::optional<Style> style;
    Format format = Format::grid;
    Detail detail = Detail::result;
    std::vector<std::string> excluded{};  ///< Patterns for the names that --check skips.

    [[nodiscard]] Notation notation_for(Size board) const {
        return {style.value_or(Style::zero), board};
    }
};

/// Throws std::invalid_argument, saying what was expected.
Options parse_options(const std::vector<std::string>& arguments);

/// Throws std::invalid_argument if the command cannot take a board of this size.
void refuse_if_too_large(Size size, const Options& options);

void print_help(std::ostream& out);

/// Whether the format is one of a grade sheet, and not one of a tour.
constexpr bool is_sheet(Format format) { return format == Format::csv || format == Format::excel; }

struct Option {
    std::string_view name;
    std::string_view value;  ///< As the help shows it; empty if the option takes none.
    std::string_view help;
    std::string_view excludes;  ///< The options that make no sense with this one.
    void (*apply)(Options& options, const Option& self, std::string_view value);
};

/// The one list of options, for both parsing and help.
const std::vector<Option>& option_table();

}  // namespace knights_tour
