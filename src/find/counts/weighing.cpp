// In doubt, don't accuse: a plain count is false only if no count speaks for the run. But no false
// count passes in silence, so any other that says how far the knight got is quoted.

#include <algorithm>
#include <utility>

#include "../../check/walk.hpp"
#include "../find.hpp"

namespace knights_tour {
namespace {

std::string note_on(const Count& count, std::string_view text) {
    constexpr std::size_t longest_quote = 120;  // bytes
    std::string_view line = count.line.in(text);
    line = line.substr(0, line.find_last_not_of(' ') + 1).substr(line.find_first_not_of(' '));
    return "; note: line " + std::to_string(count.line_number) + " says \"" +
           printable(line.substr(0, longest_quote)) +
           (line.size() > longest_quote ? "...\"" : "\"");
}

}  // namespace

bool fits(const Count& count, int squares, Size size) {
    const bool may_be_rest =
        !count.is_plain() && (count.clarity < Clarity::remark || count.claim.count > 0);
    return count.claim.fits(squares) || (may_be_rest && count.claim.count == size.area() - squares);
}

std::string weigh_counts(Run& run, const Counts& counts, std::string_view text) {
    constexpr int near_miss = 4;  // squares
    run.claim.reset();
    if (counts.empty()) return "";
    const int squares = squares_visited(run);
    const int area = run.size.area();
    const auto is_true = [&](const Count& count) { return fits(count, squares, run.size); };
    const auto speaks_for_run = [&](const Count& count) {
        const bool leaves_out_start = count.claim.count == squares - 1;
        return count.names_unit && count.claim.count > 0 && (is_true(count) || leaves_out_start);
    };
    const bool is_any_true = std::any_of(counts.begin(), counts.end(), is_true);
    const bool is_settled = std::any_of(counts.begin(), counts.end(), speaks_for_run);
    std::string notes;
    int last_quoted = 0;
    for (const Count& count : counts) {
        const auto [number, unit] = count.claim;
        if (unit == Unit::moves && number > area) continue;  // the effort of a search
        const bool accuses = !is_settled && (unit == Unit::squares || number > 0);
        const bool is_claim = count.is_plain() && (is_true(count) || accuses);
        const bool is_near_miss = number >= squares - near_miss && number <= area + 1;
        const bool may_be_its_count =
            count.clarity == Clarity::mention || (count.clarity == Clarity::figure && is_near_miss);
        const bool says_how_far =
            count.clarity >= Clarity::remark || (may_be_its_count && !is_any_true);
        if (is_claim && !run.claim) {
            run.claim = count.claim;
        } else if (says_how_far && !is_true(count) &&
                   std::exchange(last_quoted, count.line_number) != count.line_number) {
            notes += note_on(count, text);
        }
    }
    return notes;
}

}  // namespace knights_tour
