#include "knights_tour/grader/check/mistakes.hpp"

#include <array>
#include <variant>

namespace knights_tour {
namespace {

struct Mistake {
    std::string_view name;
    std::variant<Fit (*)(const Run&), Fit (*)(const Tour&)> sign;
    std::string_view hint;  ///< '$' stands for the sign's details.
};

/// Likeliest first: by how rarely a sign shows by chance, then by how common the mistake is.
const std::array mistakes{
    Mistake{"start-not-marked", fits_start_not_marked,
            "the run fits a start that was not marked as visited: number it 1 before the first "
            "move, and count on from 2"},
    Mistake{"edge-wraps", fits_edge_wraps,
            "the run fits a knight that leaves the top or left edge and comes back opposite: "
            "refuse a negative row or column"},
    Mistake{"no-dead-end-test", fits_no_dead_end_test,
            "the run fits a program that counts on after the dead end at $: stop the loop when no "
            "move is free"},
    Mistake{"wrong-move", fits_wrong_move,
            "the run fits a mistyped move: look for $ among the eight"},
    Mistake{"never-reduced", fits_never_reduced,
            "check that each visit lowers the counts around it and does not raise them; the walk "
            "fits a table that was never reduced"},
    Mistake{"start-not-reduced", fits_start_not_reduced,
            "the walk fits a table that was never reduced around the start"},
    Mistake{"reduced-twice", fits_reduced_twice,
            "the walk fits counts that are lowered by 2: look for a second place that lowers them"},
    Mistake{"highest-first", fits_highest_first,
            "the walk fits a knight that takes the highest accessibility: look for a comparison "
            "the wrong way round"},
    Mistake{"edge-missed", fits_edge_missed,
            "the walk fits a bound that is off by one: it never enters $"},
    Mistake{"move-missing", fits_move_missing,
            "the walk fits a loop that tries only seven moves, or a wrong sign that makes two "
            "moves the same: it never goes $"},
    Mistake{"table-ignored", fits_table_ignored,
            "the walk fits a knight that ignores the table and takes the first free move, or the "
            "last: look at how the lowest count is found"},
    // A loop that ends one move early prints the same run, and is the commoner mistake.
    Mistake{"zero-skipped", fits_last_square_skipped,
            "the walk fits a loop that ends one move early: check its bound; it also fits a knight "
            "that takes a square of accessibility 0 for a visited one: keep the visits apart from "
            "the counts"},
    Mistake{"zero-skipped", fits_zero_skipped,
            "the walk fits a knight that takes a square of accessibility 0 for a visited one: keep "
            "the visits apart from the counts"},
    Mistake{"table-not-loaded", fits_table_not_loaded,
            "the walk fits counts that all start at 0, as a full tour leaves them: load the table "
            "again before each trial; if this is the first trial, check that the table's file is "
            "found and read"},
};

template <typename Evidence>
std::optional<Diagnosis> first_that_fits(const Evidence& evidence) {
    for (const Mistake& mistake : mistakes) {
        const auto* sign = std::get_if<Fit (*)(const Evidence&)>(&mistake.sign);
        const Fit details = sign != nullptr ? (*sign)(evidence) : std::nullopt;
        if (!details) continue;
        std::string hint(mistake.hint);
        if (const std::size_t at = hint.find('$'); at != std::string::npos)
            hint.replace(at, 1, *details);
        return Diagnosis{mistake.name, hint};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Diagnosis> diagnose(const Run& run) { return first_that_fits(run); }
std::optional<Diagnosis> diagnose(const Tour& tour) { return first_that_fits(tour); }

}  // namespace knights_tour
