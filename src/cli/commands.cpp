#include "knights_tour/cli/commands.hpp"

#include <cerrno>
#include <iostream>
#include <new>
#include <stdexcept>
#include <system_error>

#include "knights_tour/cli/messages.hpp"
#include "knights_tour/input/file.hpp"
#include "knights_tour/input/paths.hpp"
#include "knights_tour/input/table.hpp"
#include "knights_tour/input/text.hpp"
#include "knights_tour/output/explanation.hpp"
#include "knights_tour/output/grid.hpp"
#include "knights_tour/output/move_list.hpp"
#include "knights_tour/output/picture.hpp"
#include "knights_tour/search/search.hpp"
#include "knights_tour/version.hpp"

namespace knights_tour {
namespace {

/// The lab's table with middle lines lost or doubled holds the true counts for its new size.
void warn_of_unstated_size(Size size, const Text& file) {
    if ((size.rows == lab_side) == (size.cols == lab_side) || states_size(file.content, size))
        return;
    tell("warning: the table is " + to_string(size) +
         ", not the lab's 8x8. If that is meant, give it the title # " + to_string(size));
}

/// Making a table would overwrite an access.txt that is there already.
std::string advice_on_missing(const std::string& path) {
    for (const std::string& name : {path, std::string("access.txt")}) {
        if (const auto file = similar_file(name)) return "Did you mean " + printable(*file) + '?';
    }
    return "To make the lab's table: knights_tour --size 8 --table > access.txt";
}

Board load_table_file(const std::string& path) {
    try {
        const Text file = read_file(path);
        Board board = Board::load(file);
        warn_of_unstated_size(board.size(), file);
        return board;
    } catch (const InputError& error) {
        if (error.refusal != Refusal::missing) throw;
        throw std::runtime_error(error.what() + (". " + advice_on_missing(path)));
    }
}

void print_summary(std::ostream& out, const Result& result) {
    const int length = result.tour.length();
    out << length << (length == 1 ? " square was" : " squares were") << " visited\n";
    if (result.tour.is_closed()) out << "The tour is closed\n";
    if (result.leaves_rule) {
        out << "The tour was repaired, so some moves leave the accessibility rule\n";
    }
}

void print_in_format(const Result& result, const Options& options) {
    const Notation notation = options.notation_for(result.tour.size());
    switch (options.format) {
        case Format::csv:  // The two sheets are for --check alone.
        case Format::excel:
        case Format::grid: print_grid(std::cout, result.tour, notation); break;
        case Format::moves: print_moves(std::cout, result.tour, notation); break;
        case Format::svg: print_picture(std::cout, result.tour, notation); break;
    }
    if (!std::cout.flush()) return;  // a count would say that the tour was written
    print_summary(options.format == Format::grid ? std::cout : std::cerr, result);
}

ExitCode run_all_starts(const Options& options) {
    const Board board = load_board(options);
    const Notation notation = options.notation_for(board.size());
    const Survey survey = survey_starts(board, options.request);
    const int starts = board.size().area();
    print_grid(std::cout, survey.lengths, notation);
    std::cout << survey.full << " of " << starts << " starts give a full tour\n"
              << survey.closed << " of those " << (survey.closed == 1 ? "is" : "are")
              << " closed\n";
    const int met = options.request.goal == Goal::closed_tour ? survey.closed : survey.full;
    return met == starts ? ExitCode::success : ExitCode::falls_short;
}

}  // namespace

Board load_board(const Options& options) {
    if (options.size) return Board(*options.size);
    Board board = load_table_file(options.files.front());
    refuse_if_too_large(board.size(), options);
    if (!board.has_true_counts()) {
        tell("warning: " + wrong_counts_message(board, options.notation_for(board.size())));
    }
    return board;
}

std::optional<Square> start_on(Size size, const Options& options) {
    const Notation notation = options.notation_for(size);
    const Square start = notation.read_square(options.start);
    const std::optional<Obstacle> obstacle = find_obstacle(size, start, options.request);
    if (!obstacle) return start;
    tell(no_tour_message(*obstacle, size, start, options.request.goal, notation));
    return std::nullopt;
}

ExitCode print_result(const Result& result, const Board& board, const Options& options) {
    if (options.detail == Detail::explanation) {
        print_explanation(std::cout, board, result.tour, result.ties,
                          options.notation_for(board.size()));
    }
    print_in_format(result, options);

    if (meets(result.tour, options.request.goal)) return ExitCode::success;
    if (!options.request.ties && std::cout) {
        const std::string wanted = options.request.goal == Goal::closed_tour ? "closed" : "full";
        tell("the search gave up without finding a " + wanted + " tour" +
             (board.has_true_counts() ? "" : " by this table; this is its longest walk"));
    }
    return ExitCode::falls_short;
}

ExitCode run_other_command(const Options& options) {
    if (options.command == Command::check) return run_check(options);
    if (options.command == Command::all_starts) return run_all_starts(options);
    if (options.command == Command::table) print_table(std::cout, load_board(options));
    if (options.command == Command::help) print_help(std::cout);
    if (options.command == Command::version) std::cout << "knights_tour " << version << '\n';
    return ExitCode::success;
}

ExitCode report(const std::exception& error) {
    tell(dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "out of memory" : error.what());
    return ExitCode::error;
}

int finish(ExitCode code) {
    if (std::cout.flush()) return static_cast<int>(code);
    // Every command stops at a failed write, so errno still holds its cause.
    tell("cannot write the output: " + std::generic_category().message(errno));
    return static_cast<int>(ExitCode::error);
}

}  // namespace knights_tour
