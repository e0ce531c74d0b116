#include <algorithm>
#include <map>
#include <utility>

#include "box.hpp"
#include "candidate.hpp"
#include "knights_tour/input/table.hpp"
#include "knights_tour/input/words.hpp"
#include "stops.hpp"

namespace knights_tour {
namespace {

/// Small numbers are a move apart about one time in eight, so a few more moves than wrong steps
/// are no evidence.
constexpr int fewest_list_moves = 7;

/// Whether the squares go line by line, whichever of their two numbers the line is.
bool is_in_reading_order(const Stops& stops) {
    const auto by_row = [](const Stop& a, const Stop& b) {
        return is_chess(a) ? a.square.row > b.square.row : a.square.row < b.square.row;
    };
    const auto by_col = [](const Stop& a, const Stop& b) { return a.square.col < b.square.col; };
    return std::is_sorted(stops.begin(), stops.end(), by_row) ||
           std::is_sorted(stops.begin(), stops.end(), by_col);
}

bool is_list(const Stops& stops, int moves, std::string_view whole) {
    const auto length = static_cast<int>(stops.size());
    // Squares in reading order, such as those left over, are moves only by chance.
    if (moves - (length - 1 - moves) >= fewest_list_moves && !is_in_reading_order(stops))
        return true;
    // With three moves there may be room for a sentence around each square.
    const std::size_t room = stops.size() * (moves >= 3 ? 40 : 7);
    if (moves + 1 < length || whole.size() > room) return false;
    // Bare numbers, several to a line, may as well be a small grid.
    const bool is_bare = stops[0].text.find_first_not_of(" 0123456789") == std::string_view::npos &&
                         stops.back().line - stops[0].line < moves;
    return (moves >= 3 && !is_bare) ||
           words_of(whole).size() == stops.size() * (is_chess(stops[0]) ? 1 : 2);
}

/// The squares of the board as the list names them: the rectangle that it fills, else the lab's
/// board if it fits, else the smallest that holds it. A square that no move reaches has no say.
Box board_of(const Stops& stops, std::optional<Size> given) {
    Box used;
    for (std::size_t at = 1; at < stops.size(); ++at) {
        if (!is_step(stops[at - 1], stops[at])) continue;
        used.add(stops[at - 1].square);
        used.add(stops[at].square);
    }
    if (stops.size() == 1) used.add(stops[0].square);
    const int origin = is_chess(stops[0]) || std::min(used.first.row, used.first.col) > 0 ? 1 : 0;
    const Size least{std::max(used.last.row + 1 - origin, 1),
                     std::max(used.last.col + 1 - origin, 1)};
    const bool is_filled = static_cast<int>(stops.size()) >= least.area();
    const bool fits_lab = least.rows <= lab_side && least.cols <= lab_side;
    const Size size = given.value_or(fits_lab && !is_filled ? Size{lab_side, lab_side} : least);
    return {{origin, origin}, {size.rows - 1 + origin, size.cols - 1 + origin}};
}

/// Takes in the first or the last square where it is written otherwise, as in "Start: 0 0". Among
/// the options for the last move, the one that is named twice was chosen.
void extend(Stops& stops, std::string_view text, int line, bool at_start,
            std::optional<Size> given) {
    constexpr int most_looked_at = 48;  // eight options and the choice, each in several readings
    const Box board = board_of(stops, given);
    const Stop end = at_start ? stops.front() : stops.back();
    Stops found;
    int looked_at = 0;
    for_each_stop(text, line, [&](const std::string&, const Stop& stop) {
        const auto is_same = [&stop](const Stop& other) { return other.square == stop.square; };
        if (stop.text.find('\n') != std::string_view::npos) return;
        if (is_chess(stop) != is_chess(end) || !is_step(stop, end) || !board.contains(stop.square))
            return;
        if (++looked_at <= most_looked_at && std::none_of(stops.begin(), stops.end(), is_same))
            found.push_back(stop);
    });
    if (found.empty()) return;
    const auto is_repeat = [](const Stop& one, const Stop& other) {
        return one.text == other.text && one.text.data() != other.text.data();
    };
    const auto twice =
        std::find_first_of(found.begin(), found.end(), found.begin(), found.end(), is_repeat);
    if (at_start) {
        stops.insert(stops.begin(), found.back());
    } else {
        stops.push_back(twice != found.end() ? *twice : found.front());
    }
}

/// Numbers the squares as a program would: a second visit writes over the first.
void number_squares(const Stops& stops, const Box& board, Run& run) {
    run.numbers.assign(static_cast<std::size_t>(run.size.area()), not_visited);
    int number = 0;
    for (const Stop& stop : stops) {
        const auto note = [&](const std::string& fault) {
            if (!run.misprint)
                run.misprint = "square " + std::to_string(number) + " of the list, " +
                               excerpt(stop.text) + " on line " + std::to_string(stop.line) + ", " +
                               fault;
        };
        ++number;
        if (!board.contains(stop.square)) {
            note("is off the " + to_string(run.size) + " board");
            continue;
        }
        const int row =
            is_chess(stop) ? board.last.row - stop.square.row : stop.square.row - board.first.row;
        int& cell = run.numbers[static_cast<std::size_t>(std::ptrdiff_t{row} * run.size.cols +
                                                         stop.square.col - board.first.col)];
        if (cell != not_visited) note("was visited before, as square " + std::to_string(cell));
        cell = number;
    }
}

Candidate read_list(Stops stops, std::string_view text, std::optional<Size> given) {
    Candidate candidate{{{}, Form::list}, text};
    if (stops.size() > 2 && stops.back().square == stops[0].square &&
        is_step(stops.end()[-2], stops[0]))
        stops.pop_back();
    const Box board = board_of(stops, given);
    Run& run = candidate.entry.run;
    run.line = LineNumber{stops[0].line};
    run.size = board.size();
    candidate.entry.labels = is_chess(stops[0])     ? Labels::chess
                             : board.first.row == 0 ? Labels::from_zero
                                                    : Labels::from_one;
    // A few squares far out must not cost a huge board.
    constexpr int most_squares_a_stop = 1000;
    if (run.size.area() / most_squares_a_stop > static_cast<int>(stops.size())) {
        run.misprint = "the list covers next to nothing of its board";
    } else {
        number_squares(stops, board, run);
    }
    return candidate;
}

/// By where they begin. Of readings that overlap, the one with the most moves is right.
std::map<const char*, Stops> best_lists(std::string_view part, LineNumber line,
                                        std::string_view whole) {
    std::map<std::string, Stops> readings;
    for_each_stop(part, static_cast<int>(line), [&](const std::string& name, const Stop& stop) {
        readings[name].push_back(stop);
    });
    std::multimap<int, Stops, std::greater<>> by_moves;
    for (const auto& [name, stops] : readings) {
        for (Stops& list : lists_among(stops, part)) {
            const int moves = count_moves(list);
            if (is_list(list, moves, whole)) by_moves.emplace(moves, std::move(list));
        }
    }
    std::map<const char*, Stops> lists;
    for (auto& [moves, list] : by_moves) {
        const char* begin = list.front().text.data();
        const auto after = lists.lower_bound(end_of(list.back()));
        if (after == lists.begin() || end_of(std::prev(after)->second.back()) <= begin)
            lists.emplace(begin, std::move(list));
    }
    return lists;
}

}  // namespace

Candidates read_lists(std::string_view part, LineNumber line, std::string_view whole,
                      std::optional<Size> board) {
    const auto between = [](const char* begin, const char* end) {
        return std::string_view(begin, static_cast<std::size_t>(end - begin));
    };
    std::map<const char*, Stops> lists = best_lists(part, line, whole);
    Candidates candidates;
    const char* done = part.data();
    for (auto list = lists.begin(); list != lists.end(); ++list) {
        Stops& stops = list->second;
        const auto next = std::next(list);
        std::string_view above = between(done, list->first);
        std::string_view below = between(
            end_of(stops.back()), next == lists.end() ? part.data() + part.size() : next->first);
        const std::size_t own_line = above.rfind('\n') + 1;
        const bool starts_lines = stops.size() > 1 && stops[1].line > stops[0].line;
        const char* begin = starts_lines ? above.data() + own_line : list->first;
        above.remove_prefix(
            above.substr(0, above.find_last_not_of(" \n", own_line - 1)).rfind('\n') + 1);
        // A line above names the start only if it has no other square.
        const std::string_view heading = above.substr(0, above.rfind('\n') + 1);
        const Words words = words_of(heading);
        const auto numbers = std::count_if(words.begin(), words.end(),
                                           [](auto word) { return is_digit(word.back()); });
        if (numbers > 3 ||
            (words.size() > 2 && std::none_of(heading.begin(), heading.end(), is_letter)))
            above.remove_prefix(heading.size());
        extend(stops, above,
               stops[0].line - static_cast<int>(std::count(above.begin(), above.end(), '\n')), true,
               board);
        extend(stops, take_until('\n', below), stops.back().line, false, board);
        done = end_of(stops.back());
        const std::string_view text = between(std::min(begin, stops[0].text.data()), done);
        candidates.push_back(read_list(std::move(stops), text, board));
    }
    return candidates;
}

}  // namespace knights_tour
