// Finds the runs among the code and prose of a student's file. All guessing about layout is in this
// folder. What cannot be decided is said and not guessed, so no list of words need be complete.
//
// Two principles run through it: a run is known by its knight's moves, not by what surrounds it;
// and in doubt, don't accuse.
//
// `read_hand_in` in find.cpp takes the text through eight stages. The first file of each begins
// with the stage's principle.
//
//   stage    file                  what it does
//   listings listings.cpp          blanks the numbers that count the lines
//   cells    cells.cpp             writes a mark in each vacant square
//   grids    grids/grids.cpp       decides whether a block of rows is a run, and on which board
//            grids/page.cpp        finds the rows of numbers
//            grids/joining.cpp     joins the rows into blocks
//            grids/marks.cpp       tells a grid's move numbers from its marks
//            grids/indices.cpp     reads a broken grid as squares in the order visited
//   lists    lists/lists.cpp       tries the readings of the squares, and keeps the best
//            lists/squares.cpp     finds all that may name a square
//            lists/cutting.cpp     decides where a list ends
//            lists/list_start.cpp  finds a start that is worded unlike the rest of its list
//            lists/list_board.cpp  puts a list on its board
//   counts   counts/counts.cpp     gives each count to one run
//            counts/beside.cpp     picks the lines that stand beside a run
//            counts/wording.cpp    finds the counts in one line
//            counts/sums.cpp       hides the numbers that are added or taken away
//            counts/weighing.cpp   decides which count a run is judged by, and which get a note
//   start    start.cpp             finds a start that has no number
//   repeats  repeats.cpp           makes one run of a walk that is shown several times
//   parts    lists/parts.cpp       declines to judge a list that is shown only in part
//
// These words have one meaning throughout:
//
//   run      a grid or a list that somebody means as a tour, right or wrong
//   finding  a part of the text that is or may be a run
//   reading  one way to take a text that can be taken in several
//   grid     rows of cells, with the number of its move on each square visited
//   cell     what a grid prints for one square: a move number or a mark
//   mark     a cell that is no move number, such as "." for an empty square or "K" for the knight
//   label    the name of a row or column, beside the grid
//   piece    rows that knight's moves or labels hold together; a lone row is a piece too
//   block    the pieces that are read together as one grid
//   list     squares in the order visited, such as "a8 c7" or "(0, 0) (1, 2)"
//   lead     the last letters before a square on its line: "to" in "Move 3 to (2, 4)"
//   joint    what stands between a square's two numbers: "," in "(2, 4)" and "][" in "[2][4]"
//   stride   how far apart a list's squares are: in "from a8 to c7" it takes every second one
//   weight   the evidence for a list: its knight's moves to new squares, less its other steps
//   count    a number in the text that may say how far the knight got
//   claim    the one count that a run is judged by
//   habit    where a file puts the counts of one wording: above its runs, or below them
#pragma once

#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "knights_tour/grader/check/run.hpp"
#include "knights_tour/grader/find/counts/wording.hpp"

namespace knights_tour {

/// How far the numbers alone show that they are meant as a run. A grid that is surely a run needs
/// no count beside it. Any other is dropped unless it has one.
enum class Evidence {
    slight,  ///< They are all so small that they may be a table, flags or an empty board.
    likely,  ///< They are too large for a table, but show no knight's moves.
    sure     ///< They show knight's moves, or have each number once.
};

/// A cell that may be the start or the end of the walk, though it has no number.
struct Mark {
    std::size_t cell = 0;
    std::string word;
    LineNumber line{};
    bool may_be_title = false;  ///< It stands above a list, and may be no square at all.
};

/// Where the text shows that squares of a list may have been left out. A remark such as "[gekürzt]"
/// may mean anything, so it shows that only if the count says that there were more squares.
enum class Omission { none, if_counted, at_end, anywhere };

struct Finding {
    Run run;
    Extent extent;
    LineNumber last_line{};  ///< This is set after the last stage.
    Evidence evidence = Evidence::sure;
    Omission omission = Omission::none;
    std::string_view doubt;    ///< Why it cannot be judged; empty if it can.
    std::vector<int> printed;  ///< A grid's numbers with any padding, and 0 for all else.
    std::vector<Mark> marks;
    Counts counts;
    std::string notes;  ///< These end its verdict, and quote the counts that do not fit.
};

inline bool is_sure(const Finding& finding) { return finding.evidence == Evidence::sure; }

/// In the order of the text.
using Findings = std::list<Finding>;

/// `board` is the board that the runs should be on, if that is known.
Findings read_hand_in(std::string_view file, std::optional<Size> board);

// These are the stages. The first four keep each line's number.

/// Turns "12: | 1 | 16 |" into "    | 1 | 16 |" where the lines around it are numbered too.
std::string without_line_numbers(std::string text);

/// Turns "> | 1 | 16 |", which is quoted in Markdown or in a mail, into "  | 1 | 16 |".
std::string without_quote_marks(std::string text);

/// Turns "10 7Squares visited" into "10 7 Squares visited".
std::string with_sentences_parted(std::string_view text);

/// Writes "." in each blank cell, and `sign_mark` in one with only a sign. Tabs become blanks.
std::string with_empty_cells_marked(std::string text);

Findings find_grids(std::string_view text, Size board);
Findings with_lists(Findings findings, std::string_view text, std::optional<Size> board);
Findings with_counts(Findings findings, std::string_view text);
Findings with_starts(Findings findings, std::string_view text);
Findings without_repeats(Findings findings, std::string_view text);
Findings with_parts_in_doubt(Findings findings);

/// Whether the count is true of a walk of so many squares. A count that is not plain may be of the
/// squares left, but "The knight moved 0 times" is not.
bool fits(const Count& count, int squares, Size size);

/// Gives `run` its claim among `counts`, and returns the `notes` of its finding.
std::string weigh_counts(Run& run, const Counts& counts, std::string_view text);

/// "line 3 has "1O" for a move number".
std::string misprint_of(std::string_view word, LineNumber line);

}  // namespace knights_tour
