// The counts in the lines beside a run, and how clearly each is about the walk.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "knights_tour/grader/check/run.hpp"
#include "knights_tour/input/extent.hpp"

namespace knights_tour {

enum class Clarity {
    aside,     ///< "did not visit all 64 squares" is not how far the knight got.
    figure,    ///< "Score: 64" or "Tied moves: 21" may be anything.
    mention,   ///< "Total squares: 64" may be the walk or the board.
    remark,    ///< "The knight moved 64 times" is about a walk, in words that we are not sure of.
    heading,   ///< "Moves: 21" is plain, if it stands beside a run.
    statement  ///< "21 squares were visited" is plain wherever it stands.
};

enum class Direction { up, down };

struct Count {
    Claim claim;
    Clarity clarity = Clarity::mention;
    bool may_clear_run = true;   ///< It may not if its unit is a guess, or if it may be a whole.
    std::string wording{};       ///< Its letters. A program words the counts of all its runs alike.
    std::optional<int> total{};  ///< The 64 in "54 of 64 squares".
    /// Its line has no other number but the total, and no word that is unknown here.
    bool is_all_said = false;
    Extent line{};
    int line_number = 0;
    Direction direction = Direction::down;  ///< From the run.
    int distance = 0;                       ///< In lines.

    /// Only a plain count can accuse.
    [[nodiscard]] bool is_plain() const { return clarity >= Clarity::heading; }
};

using Counts = std::vector<Count>;

Counts counts_in(std::string_view line);

/// The first count that plainly says how many squares were visited, or moves made.
std::optional<Claim> claim_in(std::string_view line);

/// The counts in the few lines of `gap` that are nearest to a run, nearest first. Beyond a line of
/// code, or the end of the comment that holds the run, none is plain. `run_line` is the start of
/// the run's first line.
Counts counts_beside(std::string_view text, Extent gap, Direction direction,
                     std::string_view run_line);

/// The line with letters in place of each number that is added or taken away.
std::string without_terms(std::string_view line);

}  // namespace knights_tour
