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

}  // namespace knights_tour
