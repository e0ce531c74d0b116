// What passes between the steps of reading a hand-in.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "knights_tour/check/blocks.hpp"
#include "knights_tour/check/hand_in.hpp"

namespace knights_tour {

/// What the numbers alone say about a stretch of text.
enum class Standing {
    run,
    moveless,    ///< A grid without knight's moves: a broken run if a count stands beside it.
    empty,       ///< The same, without a single move number.
    unreadable,  ///< Not even a grid: reported if a count stands beside it.
    no_run
};

struct Candidate {
    Entry entry;
    std::string_view text;
    Standing standing = Standing::run;
    std::vector<int>
        printed{};            ///< A grid's move numbers, before padding and marks are dealt with.
    bool is_jumbled = false;  ///< It has moves, but its columns cannot be made out.
    bool starts_on_zero = false;             ///< Beyond doubt.
    std::optional<std::size_t> lone_mark{};  ///< A square missed, unless a count makes it the end.
};

using Candidates = std::vector<Candidate>;
using Numbers = std::vector<std::vector<int>>;

/// Whether most numbers have their successor a knight's move away.
bool has_knights_moves(const Numbers& rows);

/// Rows as `split_rows` gives them, mended where marks or words on a row's line misled it.
Rows rows_of_hand_in(std::string_view text);

/// Every block of rows that is, or may be, a run. Unused rows and columns around `board` are
/// dropped.
Candidates read_grids(std::string_view text, Size board);

/// The lists of squares in a part of a hand-in, which starts on `line`. A short list could be
/// anything, so it counts only if it is all that the `whole` text holds.
Candidates read_lists(std::string_view part, LineNumber line, std::string_view whole,
                      std::optional<Size> board);

/// Keeps the runs and whatever a count shows to be meant as one, and gives each its claim.
Candidates weigh_counts(Candidates candidates, std::string_view text);

}  // namespace knights_tour
