// Lists. A program prints every square in one form, so a list is every k-th of the squares that
// have the same joint, such as the "," in "(4, 5)". Of readings that overlap, the one with the
// most moves is right.

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>
#include <utility>

#include "knights_tour/grader/check/verdict.hpp"
#include "knights_tour/grader/find/lists/squares.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// "2 0 0 1 2" has a move's number, the square that it leaves and the one that it reaches.
constexpr std::size_t longest_stride = 5;

/// A knight that goes to and fro has no weight. Tables repeat two pairs of numbers too, but seldom
/// for as long as its program runs.
constexpr int fewest_moves_without_weight = 40;

// The characters that a short list may take for each square.
constexpr std::size_t room_for_pair = 7;
constexpr std::size_t room_for_sentence = 40;

constexpr std::string_view search_log =
    "this list goes back and tries other moves, as a search does; print only the finished tour";

/// Squares that go line by line, such as those left over, are moves only by chance.
bool is_in_reading_order(const List& list) {
    const auto is_sorted = [&list](auto order) {
        return std::is_sorted(list.squares.begin(), list.squares.begin() + list.weight + 1, order);
    };
    return is_sorted([](auto a, auto b) { return a->square.row < b->square.row; }) ||
           is_sorted([](auto a, auto b) { return a->square.row > b->square.row; }) ||
           is_sorted([](auto a, auto b) { return a->square.col < b->square.col; });
}

/// Whether any stretch has the weight of a list. Few readings do, and this is quicker than cutting.
bool has_stretch_of_moves(const Squares& reading) {
    int weight = 0;
    for (std::size_t at = 1; at < reading.size() && weight < least_weight; ++at)
        weight = std::max(weight + (is_step(reading[at - 1], reading[at]) ? 1 : -1), 0);
    return weight == least_weight;
}

/// How many knight's moves the list makes before its first wrong step, to new squares or not.
int unbroken_moves_of(const Squares& squares) {
    const auto wrong = std::adjacent_find(squares.begin(), squares.end(), std::not_fn(is_step));
    return static_cast<int>(std::min(wrong, squares.end() - 1) - squares.begin());
}

/// A list with little weight could be anything. It must begin with very many knight's moves, or be
/// about all that the text holds. With three moves there may be room for a sentence around each
/// square.
bool is_list(const List& list, std::string_view text) {
    const Squares& squares = list.squares;
    if (list.weight >= least_weight) return !is_in_reading_order(list);
    const int moves = unbroken_moves_of(squares);
    const bool is_most_of_text = 2 * list.extent().in(text).size() > text.size();
    if (moves >= (is_most_of_text ? least_weight : fewest_moves_without_weight)) return true;
    const std::size_t room = squares.size() * (moves >= 3 ? room_for_sentence : room_for_pair);
    if (moves + 1 < static_cast<int>(squares.size()) || text.size() > room) return false;
    const bool is_chess = is_letter(text[squares[0]->extent.begin]);
    const bool is_bare = !is_chess && squares[0]->joint == Fingerprint::of_nothing;
    const bool may_be_grid = is_bare && squares.back()->line - squares[0]->line < moves;
    const bool is_all = words_of(text).size() == squares.size() * (is_chess ? 1 : 2);
    return is_all || (moves >= 3 && !may_be_grid);
}

/// A list of moves names each square twice, and a reading takes only one of the two. This gives the
/// first place where they differ, as in "From (5, 1) to (7, 1)" above "From (7, 0) to (6, 2)". But
/// if a line's own step is a knight's move, it may name a mere candidate, as "At (0, 0), first
/// option (1, 2)" does above "At (2, 1)".
std::optional<std::string> broken_link_in(const Squares& list, const Squares& same_joint,
                                          std::string_view text) {
    const auto after = [&same_joint](const NamedSquare* named) {
        const auto next = std::upper_bound(same_joint.begin(), same_joint.end(), named, is_before);
        return next == same_joint.end() ? named : *next;
    };
    for (const bool has_origins : {true, false}) {
        std::size_t links = 0;
        std::optional<std::string> fault;
        for (std::size_t at = 1; at < list.size(); ++at) {
            const NamedSquare* between = after(list[at - 1]);
            if (!is_before(between, list[at]) || is_before(after(between), list[at])) continue;
            const auto [target, origin] =
                has_origins ? std::pair(between, list[at]) : std::pair(list[at - 1], between);
            const bool may_be_candidate = is_step(between, has_origins ? list[at - 1] : list[at]);
            if (target->square == origin->square) {
                ++links;
            } else if (!fault && !may_be_candidate && is_step(list[at - 1], list[at])) {
                fault = "line " + std::to_string(target->line) + " moves to " +
                        excerpt(target->extent.in(text)) + ", but the next move is from " +
                        excerpt(origin->extent.in(text));
            }
        }
        if (2 * links >= list.size()) return fault;
    }
    return std::nullopt;
}

/// A reading takes every k-th square, or else the squares that follow the same words.
enum class Pick { by_stride, by_words };

/// Of two readings that overlap, the one of lower rank is kept. It has more moves, or else it is a
/// search, or else it is on a smaller board: in "board[0][0] = (1, 1)", the reading "0] = (1" has
/// as many moves as the true one, but needs a ninth column. Then a stride wins, since words may
/// skip a square. The place in the text decides the rest: an earlier first move, and then a later
/// end.
auto rank_of(const List& list, Pick pick) {
    const auto first_move =
        std::adjacent_find(list.squares.begin(), list.squares.end() - 1, is_step);
    const Size board = board_of(list.squares, Naming::pairs, std::nullopt).size();
    return std::tuple(-list.moves, !list.is_search, std::max(board.rows, board.cols), board.area(),
                      pick, (*first_move)->extent.begin,
                      -static_cast<std::ptrdiff_t>(list.extent().end));
}

/// Finds the lists among the squares of one part of a text.
class ListFinder {
public:
    ListFinder(std::vector<NamedSquare> named_squares, std::string_view text)
        : named_squares_(std::move(named_squares)), text_(text) {}

    Findings find(std::optional<Size> board) {
        const std::map<Fingerprint, Squares> groups = by_joint();
        for (const auto& [joint, same_joint] : groups) {
            for (std::size_t stride = 1; stride <= longest_stride; ++stride)
                read(same_joint, stride, Pick::by_stride);
            read_by_words(same_joint);
        }
        Findings findings;
        for (auto& [end, list] : without_overlaps()) {
            const std::size_t done = findings.empty() ? 0 : findings.back().extent.end;
            const Squares starts = starts_of(list.squares, done, named_squares_, text_);
            Finding finding = finding_of(list, starts, text_, board);
            if (!finding.run.misprint)
                finding.run.misprint =
                    broken_link_in(list.squares, groups.at(list.squares.back()->joint), text_);
            if (list.is_search) finding.doubt = search_log;
            // A start alone, such as "0 0", is a run only if it has no move on the given board.
            if (list.squares.size() > 1 || (board && grade_of(finding.run) == Grade::ok))
                findings.push_back(std::move(finding));
        }
        return findings;
    }

private:
    /// The squares of each joint, with their `other_lines` counted.
    std::map<Fingerprint, Squares> by_joint() {
        std::map<Fingerprint, Squares> groups;
        for (NamedSquare& named : named_squares_) {
            Squares& same_joint = groups[named.joint];
            const NamedSquare& last = same_joint.empty() ? named : *same_joint.back();
            named.other_lines = last.other_lines + std::max(named.line - last.line - 1, 0);
            same_joint.push_back(&named);
        }
        return groups;
    }

    /// Options beside each choice vary the stride, but have other words and are not first on their
    /// line: "At (0, 0), options (1, 2) (2, 1), chose (1, 2)".
    void read_by_words(const Squares& same_joint) {
        std::map<std::pair<Fingerprint, bool>, Squares> by_words;
        int line = 0;
        for (const NamedSquare* named : same_joint) {
            const bool is_first = std::exchange(line, named->line) != named->line;
            by_words[{named->lead, is_first}].push_back(named);
        }
        for (const auto& [words, squares] : by_words) read(squares, 1, Pick::by_words);
    }

    void read(const Squares& same_joint, std::size_t stride, Pick pick) {
        for (std::size_t first = 0; first < stride; ++first) {
            Squares reading;
            for (std::size_t at = first; at < same_joint.size(); at += stride) {
                if (reading.empty() || is_before(reading.back(), same_joint[at]))
                    reading.push_back(same_joint[at]);
            }
            const bool may_be_short_list = text_.size() <= least_weight * room_for_sentence;
            if (!may_be_short_list && !has_stretch_of_moves(reading)) continue;
            for (std::size_t at = 0; at < reading.size();) {
                List list = take_list(reading, at);
                if (!is_list(list, text_)) continue;
                for (std::size_t next = at; next < std::min(at + 3, reading.size()); ++next)
                    list.next.push_back(reading[next]);
                add(std::move(list), pick);
            }
        }
    }

    void add(List list, Pick pick) {
        list = with_start_in_front(std::move(list), named_squares_, text_);
        const auto rank = rank_of(list, pick);
        lists_.emplace(rank, std::move(list));
    }

    /// Keeps the best lists that do not overlap. Each is filed under the place where it ends.
    std::map<std::size_t, List> without_overlaps() {
        std::map<std::size_t, List> kept;
        for (; !lists_.empty(); lists_.erase(lists_.begin())) {
            const Extent extent = lists_.begin()->second.extent();
            const auto next = kept.upper_bound(extent.begin);
            const bool overlaps = next != kept.end() && next->second.extent().begin < extent.end;
            if (!overlaps) kept.emplace(extent.end, std::move(lists_.begin()->second));
        }
        return kept;
    }

    std::vector<NamedSquare> named_squares_;
    std::string_view text_;
    std::multimap<decltype(rank_of({}, {})), List> lists_;  ///< Best first.
};

}  // namespace

// Lists are looked for between the findings that are surely runs. Any other finding is dropped if a
// list is found in its place.
Findings with_lists(Findings findings, std::string_view text, std::optional<Size> board) {
    for (const Naming naming : {Naming::chess, Naming::pairs}) {
        Extent part;
        int line = 1;
        for (auto next = findings.begin();; ++next) {
            const auto run = std::find_if(next, findings.end(), is_sure);
            part.end = run == findings.end() ? text.size() : run->extent.begin;
            Findings lists = ListFinder(squares_in(text, part, line, naming), text).find(board);
            while (!lists.empty()) {
                const Extent list = lists.front().extent;
                while (next != run && next->extent.end <= list.begin) ++next;
                while (next != run && next->extent.begin < list.end) next = findings.erase(next);
                findings.splice(next, lists, lists.begin());
            }
            if (run == findings.end()) break;
            line += Extent{part.begin, run->extent.end}.lines_in(text);
            part.begin = run->extent.end;
            next = run;
        }
    }
    return findings;
}

}  // namespace knights_tour
