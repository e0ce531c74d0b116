// The counts of squares or moves in the text beside a run.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "knights_tour/check/claim.hpp"

namespace knights_tour {

enum class Plainness {
    mention,   ///< "Tied moves: 21" may count anything. It can only speak for a run.
    label,     ///< "Moves: 21" is about the walk, if it stands beside one.
    statement  ///< "21 squares were visited" is about a walk wherever it stands.
};

struct Count {
    Claim claim;
    Plainness plainness = Plainness::mention;
    std::string wording;         ///< Its letters. A program words the counts of all its runs alike.
    const char* line = nullptr;  ///< Where its line ends, which tells lines apart.
    int distance = 0;            ///< In lines from the run.

    [[nodiscard]] bool is_plain() const { return plainness != Plainness::mention; }
};

using Counts = std::vector<Count>;

enum class Direction { up, down };

/// The counts in the few lines of `gap` that are nearest to a run, nearest first. Beyond a line
/// of code, or the end of the comment that holds the run, none is plain. `run_line` is the start of
/// the run's first line.
Counts counts_beside(std::string_view gap, Direction direction, std::string_view run_line);

}  // namespace knights_tour
