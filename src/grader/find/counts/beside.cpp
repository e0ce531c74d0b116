// Which lines stand beside a run: the nearest few, up to a line of code or the end of a comment.

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "knights_tour/grader/find/counts/wording.hpp"
#include "knights_tour/input/comments.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

// These bound the work for each run.
constexpr int lines_looked_at = 8;
constexpr std::size_t most_counts = 16;

std::string_view take_line(std::string_view& text, Direction direction) {
    if (direction == Direction::down) return take_until('\n', text);
    const std::size_t end = text.rfind('\n');
    const std::string_view line = text.substr(end + 1);
    text = text.substr(0, end == std::string_view::npos ? 0 : end);
    return line;
}

/// Where a comment or a string of many lines opens or closes, or npos.
std::size_t find_block_mark(std::string_view line) {
    return std::min({line.find("/*"), line.find("*/"), line.find(R"(""")"), line.find("'''")});
}

bool is_code(std::string_view line) {
    const std::size_t last = line.find_last_not_of(' ');
    const bool is_statement =
        line.find_first_of("(=<") < last && (line[last] == ';' || line[last] == '{');
    return is_statement || line.find("(\"") != std::string_view::npos;
}

bool is_prose(std::string_view line) {
    return std::count_if(line.begin(), line.end(), is_letter) >
           std::count_if(line.begin(), line.end(), is_digit);
}

/// Line after line in the same words sums up other walks, such as one from each start. But
/// "64 squares were visited" makes no series with "At random, 17 squares were visited".
void set_series_aside(Counts& counts) {
    for (Count& count : counts) {
        const auto is_next_in_series = [&count](const Count& other) {
            return other.wording == count.wording && other.is_all_said == count.is_all_said &&
                   std::abs(other.distance - count.distance) == 1;
        };
        if (std::any_of(counts.begin(), counts.end(), is_next_in_series))
            count.clarity = Clarity::aside;
    }
}

}  // namespace

Counts counts_beside(std::string_view text, Extent gap, Direction direction,
                     std::string_view run_line) {
    const bool in_line_comments =
        starts_comment(run_line) && find_block_mark(run_line) == std::string_view::npos;
    Counts counts;
    bool is_outside = false;  // of the run's comment or output
    std::string_view rest = gap.in(text);
    for (int distance = 0, lines = 0; !rest.empty() && lines < lines_looked_at; ++distance) {
        const std::string_view line = take_line(rest, direction);
        if (line.find_first_not_of(' ') == std::string_view::npos) continue;
        const bool is_program = distance > 0 && is_code(line);
        const bool leaves_comments = distance > 0 && in_line_comments && !starts_comment(line);
        is_outside = is_outside || is_program || leaves_comments;
        const std::size_t mark = std::min(find_block_mark(line), line.size());
        const bool is_behind_mark = direction == Direction::up && mark < line.size();
        const std::string_view part = is_behind_mark ? line.substr(mark) : line.substr(0, mark);
        for (Count& count : is_program ? Counts{} : counts_in(part)) {
            if (is_outside) count.clarity = std::min(count.clarity, Clarity::mention);
            count.line = extent_of(part, text);
            count.direction = direction;
            count.distance = distance;
            if (counts.size() < most_counts) counts.push_back(std::move(count));
        }
        is_outside = is_outside || mark < line.size();
        // Lines of numbers are not counted, so a count is still seen beyond a table.
        lines += is_prose(line) ? 1 : 0;
    }
    set_series_aside(counts);
    return counts;
}

}  // namespace knights_tour
