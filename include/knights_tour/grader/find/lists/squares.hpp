// The squares that a text may name, and the lists among them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "knights_tour/grader/check/run.hpp"
#include "knights_tour/grader/find/find.hpp"

namespace knights_tour {

enum class Naming { chess, pairs };

/// A short stand-in for a piece of text: equal pieces have equal ones.
enum class Fingerprint : std::uint32_t { of_nothing };

struct NamedSquare {
    Square square;  ///< Row and column from 0 or 1, or in chess the rank and the file from 1.
    Extent extent;
    int line = 0;
    Fingerprint lead{};   ///< The last letters before it on its line: "to" in "Move 3 to (2, 4)".
    Fingerprint joint{};  ///< What stands between its two numbers.
    /// A running total of the lines, such as "Run 2", that stand between squares of this joint.
    int other_lines = 0;
};

using Squares = std::vector<const NamedSquare*>;

inline bool has_lead(const NamedSquare* named) { return named->lead != Fingerprint::of_nothing; }
inline bool is_step(const NamedSquare* from, const NamedSquare* to) {
    return move_between(from->square, to->square).has_value();
}

/// Whether one square ends before the next begins. In "3 4 5", the pairs "3 4" and "4 5" overlap.
inline bool is_before(const NamedSquare* one, const NamedSquare* next) {
    return one->extent.end <= next->extent.begin;
}

/// Every chess square, or every two numbers in a row, in a part of `text` that starts on `line`.
std::vector<NamedSquare> squares_in(std::string_view text, Extent part, int line, Naming naming);

/// Small numbers are a move apart about one time in eight, so a smaller weight is no evidence.
constexpr int least_weight = 7;

struct List {
    Squares squares;
    /// Its knight's moves to new squares. In a search, only those before it is seen to go back
    /// count.
    int moves = 0;
    /// Its moves to new squares, less its other steps. A list that begins well and then goes wrong
    /// keeps the highest weight that it had, less a few moves that may have been luck.
    int weight = 0;
    bool is_search = false;  ///< It goes back and tries other moves.
    Squares next{};          ///< Up to three squares that follow it in its reading.

    [[nodiscard]] Extent extent() const {
        return {squares[0]->extent.begin, squares.back()->extent.end};
    }
};

/// The list that begins at `at`, which is moved past it.
List take_list(const Squares& reading, std::size_t& at);

/// The squares between the place `from` and the list that may be its start, nearest first. Each is
/// a move from its first square and is not in it. `all` holds every square of that part of the
/// text.
Squares starts_of(const Squares& list, std::size_t from, const std::vector<NamedSquare>& all,
                  std::string_view text);

/// Adds the start that the list leaves out, where the text shows plainly which that is.
List with_start_in_front(List list, const std::vector<NamedSquare>& all, std::string_view text);

Omission omission_in(const List& list, std::string_view text);

/// The board as the list names it: the rectangle that it fills, or would with its start, else the
/// lab's board if it fits, else the smallest that holds it. It counts from 1 unless it has a 0. A
/// square that no knight's move reaches may be a misprint, and does not enlarge the board.
Box board_of(const Squares& squares, Naming naming, std::optional<Size> given);

/// `starts` are the squares above the list that may be its start, and `given` is its board if
/// known.
Finding finding_of(List list, const Squares& starts, std::string_view text,
                   std::optional<Size> given);

}  // namespace knights_tour
