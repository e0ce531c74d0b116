// The counts in a hand-in. `claim_in` is defined in src/find/counts/wording.cpp, and `claim_below`
// in src/released.cpp.
#pragma once

#include <optional>
#include <string_view>

namespace knights_tour {

enum class Unit { squares, moves };

/// A count such as "64 squares were visited" or "Moves made: 41".
struct Claim {
    int count = 0;
    Unit unit = Unit::squares;

    /// Some programs count the start as a move, and some do not.
    [[nodiscard]] bool fits(int squares) const {
        return count == squares || (unit == Unit::moves && count == squares - 1);
    }
};

/// The first count that plainly says how many squares were visited, or moves made.
std::optional<Claim> claim_in(std::string_view line);

/// The first claim in the few lines below a grid. `text` starts with the grid's last line.
std::optional<Claim> claim_below(std::string_view text);

}  // namespace knights_tour
