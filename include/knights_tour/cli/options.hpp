#pragma once

#include <optional>
#include <ostream>
#include <string>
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
    Style style = Style::zero;
    Format format = Format::grid;
    Detail detail = Detail::result;
    std::vector<std::string> excluded{};  ///< Patterns for the names that --check skips.
};

/// Throws std::invalid_argument, saying what was expected.
Options parse_options(const std::vector<std::string>& arguments);

void print_help(std::ostream& out);

}  // namespace knights_tour
