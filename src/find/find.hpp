// Finds the runs among the code and prose of a student's file. All guessing about layout is in this
// folder. What cannot be decided is said and not guessed, so no list of words need be complete.
//
// Two principles run through it: a run is known by its knight's moves, not by what surrounds it;
// and in doubt, don't accuse.
//
//   run      a grid or a list that somebody means as a tour, right or wrong
//   grid     rows of cells, with the number of its move on each square visited
//   list     squares in the order visited, such as "a8 c7" or "(0, 0) (1, 2)"
//   cell     what a grid prints for one square: a move number or a mark
//   mark     a cell that is no move number, such as "." for an empty square or "K" for the knight
//   label    the name of a row or column, beside the grid
//   count    a number in the text that may say how far the knight got
//   claim    the one count that a run is judged by
//   finding  a part of the text that is or may be a run
//   reading  one way to take a text that can be taken in several
#pragma once

#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "knights_tour/check/hand_in.hpp"
#include "wording.hpp"

namespace knights_tour {

/// How far the numbers alone show that they are meant as a run. Only the sure need no count.
enum class Evidence {
    slight,  ///< They are all so small that they may be a table, flags or an empty board.
    likely,  ///< They are neither that nor a walk.
    sure
};

/// A cell that may be the start or the end of the walk, though it has no number.
struct Mark {
    std::size_t cell = 0;
    std::string word;
    LineNumber line{};
    bool may_be_title = false;  ///< It stands above a list, and may be no square at all.
};

struct Finding {
    Entry entry;
    Extent extent;
    Evidence evidence = Evidence::sure;
    std::string_view doubt;    ///< Why it cannot be judged; empty if it can.
    std::vector<int> printed;  ///< A grid's numbers with any padding, and 0 for all else.
    std::vector<Mark> marks;
    Counts counts;
    std::string notes;  ///< To end its verdict: the counts that neither fit nor accuse.
};

inline bool is_sure(const Finding& finding) { return finding.evidence == Evidence::sure; }

/// In the order of the text.
using Findings = std::list<Finding>;

/// `board` is the board that the runs should be on, if that is known. The text may keep its tabs.
Findings read_hand_in(std::string_view file, std::optional<Size> board);

// The stages after the cells. Each has a file of its name, which begins with its principle.
Findings find_grids(std::string_view text, Size board);
Findings with_lists(Findings findings, std::string_view text, std::optional<Size> board);
Findings with_counts(Findings findings, std::string_view text);
Findings with_starts(Findings findings, std::string_view text);
Findings without_repeats(Findings findings, std::string_view text);

/// Gives `run` its claim among `counts`, and returns the notes on the others.
std::string weigh_counts(Run& run, const Counts& counts, std::string_view text);

/// "line 3 has "1O" for a move number".
std::string misprint_of(std::string_view word, LineNumber line);

}  // namespace knights_tour
