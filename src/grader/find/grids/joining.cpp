// Which rows make one grid. Layout alone cannot tell: an empty line may part two runs, or two rows
// of one. So rows that moves or labels hold together are a piece, a piece with moves takes in the
// pieces beside it that it lacks, and only the rest is grouped by layout.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <unordered_set>

#include "knights_tour/grader/find/grids/page.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// The shortest dead end on the lab's board; fewer moves could be chance.
constexpr int fewest_grid_moves = 3;

/// No smaller square board has a tour.
constexpr std::size_t smallest_side = 5;

class Joiner {
public:
    explicit Joiner(const Page& page) : page_(page), rows_(page.number_rows), links_(rows_.size()) {
        mark_gaps();
        for (const Edge edge : {Edge::first, Edge::after_name, Edge::last}) mark_labels(edge);
        for (std::size_t at = 1; at < rows_.size(); ++at) links_[at].is_held = is_held(at);
    }

    std::vector<Block> blocks() {
        for (Block block; block.end < rows_.size();) {
            block = piece_around(block.end);
            if (!has_moves(block) && !links_[block.end - 1].continues_labels) continue;
            grow(block);
            add_by_layout_up_to(block.begin);
            blocks_.push_back(block);
        }
        add_by_layout_up_to(rows_.size());
        return blocks_;
    }

private:
    enum class Gap : std::uint8_t { usual, square_ends, wider, prose };
    enum class Edge { first, after_name, last };  // "3 ...", "Row 3 ..." and "... 3"
    using Numbers = std::unordered_set<int>;

    /// How a row stands to the one above it.
    struct Link {
        Gap gap = Gap::usual;
        bool continues_labels = false;
        bool is_held = false;
        std::uint8_t left_labels = 0;  ///< The words at each end that are no cells.
        std::uint8_t right_labels = 0;
    };

    [[nodiscard]] int width(std::size_t at) const { return rows_[at].width; }
    [[nodiscard]] std::size_t done() const { return blocks_.empty() ? 0 : blocks_.back().end; }

    [[nodiscard]] int number_at(Square square) const {
        const auto at = static_cast<std::size_t>(square.row);
        const bool is_cell = at < rows_.size() && square.col >= links_[at].left_labels &&
                             square.col < width(at) - links_[at].right_labels;
        return is_cell ? rows_[at].words[square.col].move() : 0;
    }

    /// Row by row. The rows must be equally wide, as those of a piece are.
    [[nodiscard]] std::vector<int> cells_of(Block piece) const {
        std::vector<int> cells;
        for_each_square({piece.height(), width(piece.begin)}, [&](Square square) {
            cells.push_back(number_at({static_cast<int>(piece.begin) + square.row, square.col}));
        });
        return cells;
    }

    [[nodiscard]] Numbers numbers_in(Block block) const {
        Numbers numbers;
        for (std::size_t at = block.begin; at < block.end; ++at) {
            for (const int number : cells_of({at, at + 1})) numbers.insert(number);
        }
        numbers.erase(0);
        return numbers;
    }

    [[nodiscard]] bool has_moves(Block piece) const {
        return piece.height() > 1 &&
               has_knights_moves({piece.height(), width(piece.begin)}, cells_of(piece));
    }

    [[nodiscard]] Block piece_around(std::size_t at) const {
        Block piece{at, at + 1};
        while (links_[piece.begin].is_held) --piece.begin;
        while (piece.end < rows_.size() && links_[piece.end].is_held) ++piece.end;
        return piece;
    }

    /// Whether only empty or ruled lines part the row from the one above.
    [[nodiscard]] bool is_adjacent(std::size_t at) const {
        return at > 0 && at < rows_.size() && rows_[at].index == rows_[at - 1].index + 1;
    }

    [[nodiscard]] int spacing(std::size_t at) const {
        if (!is_adjacent(at)) return std::numeric_limits<int>::max();
        const Row& row = page_.rows[rows_[at].index];
        const Row& above = page_.rows[rows_[at - 1].index];
        return static_cast<int>(row.line) - static_cast<int>(above.line) + (row.after_gap ? 1 : 0);
    }

    /// Whether the row is as wide as the one above, and no further from it than `widest`.
    [[nodiscard]] bool is_alike(std::size_t at, Gap widest) const {
        return at < rows_.size() && links_[at].gap <= widest && width(at) == width(at - 1);
    }

    void mark_gaps() {
        for (std::size_t at = 0; at < rows_.size(); ++at) {
            // A heading such as "4: (2, 7)" says nothing of how the rows below it are spaced.
            const bool is_second = at >= 2 && 2 * width(at - 2) <= width(at - 1);
            const int usual = std::min(spacing(at + 1), spacing(is_second ? at : at - 1));
            // The rule below a table's first row is no gap, as Markdown needs one there.
            const bool is_below_header = at > 0 && links_[at - 1].gap >= Gap::wider &&
                                         page_.rows[rows_[at].index].after_rule;
            if (spacing(at) > usual && !is_below_header) links_[at].gap = Gap::wider;
            if (!is_adjacent(at)) links_[at].gap = Gap::prose;
        }
        // Evenly spaced rows that make several squares are likely to be several boards.
        for (std::size_t begin = 0, end = 0; begin < rows_.size(); begin = end) {
            for (++end; is_alike(end, Gap::usual);) ++end;
            const auto side = static_cast<std::size_t>(width(begin));
            if (side < smallest_side || (end - begin) % side != 0) continue;
            for (std::size_t at = begin + side; at < end; at += side)
                links_[at].gap = Gap::square_ends;
        }
    }

    [[nodiscard]] Word word_at(std::size_t at, Edge edge) const {
        const NumberRow& row = rows_[at];
        if (edge == Edge::after_name)
            return row.width > 1 && !is_cell(row.words[0].text) ? row.words[1] : Word{};
        return edge == Edge::first ? row.words[0] : row.end()[-1];
    }

    /// Rows that count up from 0, 1 or a, or down to there, belong together. What is removed as
    /// labels is decided later, for the whole grid.
    void mark_labels(Edge edge) {
        const auto counts_on = [&](std::size_t at) {
            return is_alike(at + 1, Gap::square_ends) && is_alike(at + 2, Gap::square_ends) &&
                   are_consecutive({word_at(at, edge).text, word_at(at + 1, edge).text,
                                    word_at(at + 2, edge).text});
        };
        const auto runs_on = [this](std::size_t at) {
            return is_alike(at, Gap::usual) && moves_across(at) > 0;
        };
        for (std::size_t begin = 0, end = 0; begin < rows_.size();
             begin = std::max(begin + 1, end)) {
            for (end = begin; counts_on(end);) ++end;
            if (end == begin) continue;
            end += 2;
            // A table's rows begin 2, 3, 4. Rows that count by chance have moves leaving them.
            const int lowest = std::min(word_at(begin, edge).move(), word_at(end - 1, edge).move());
            if (lowest > 1 || runs_on(begin) || runs_on(end)) continue;
            for (std::size_t at = begin; at < end; ++at) {
                Link& link = links_[at];
                if (edge == Edge::last) link.right_labels = 1;
                if (edge != Edge::last) link.left_labels = edge == Edge::after_name ? 2 : 1;
                link.continues_labels = link.continues_labels || at > begin;
            }
        }
    }

    /// As in a table, whose rows read the same from both ends.
    [[nodiscard]] bool is_mirrored(Square square) const {
        const Square image{square.row,
                           width(static_cast<std::size_t>(square.row)) - 1 - square.col};
        return image != square && number_at(image) == number_at(square);
    }

    /// Whether the number on `to` is there a second time: mirrored, or in reach of `from` with no
    /// wide gap between. A number of the next run may be a successor by chance, but then the true
    /// successor is in reach too.
    [[nodiscard]] bool is_ambiguous(Square from, Square to) const {
        const auto is_wide = [](const Link& link) { return link.gap >= Gap::wider; };
        for (const Move move : all_moves) {
            const Square other = from + move;
            if (other == to || number_at(other) != number_at(to) || is_mirrored(other)) continue;
            const auto [top, bottom] = std::minmax(from.row, other.row);
            if (std::none_of(links_.begin() + top + 1, links_.begin() + bottom + 1, is_wide))
                return true;
        }
        return is_mirrored(to);
    }

    /// The moves between the rows above `at` and the others; two are as good as many.
    [[nodiscard]] int moves_across(std::size_t at) const {
        const int line = static_cast<int>(at);
        int moves = 0;
        for (int row = std::max(line - 2, 0); row < line; ++row) {
            for (Square from{row, 0}; from.col < width(static_cast<std::size_t>(row)) && moves < 2;
                 ++from.col) {
                const int number = number_at(from);
                for (const Move move : all_moves) {
                    const Square to = from + move;
                    const bool crosses = to.row >= line && number > 0 && number_at(to) > 0;
                    if (!crosses || std::abs(number - number_at(to)) != 1) continue;
                    moves += is_ambiguous(from, to) || is_ambiguous(to, from) ? 0 : 1;
                }
            }
        }
        return moves;
    }

    [[nodiscard]] bool is_held(std::size_t at) const {
        if (links_[at].continues_labels) return true;
        if (width(at) != width(at - 1) || width(at) < 3) return false;
        if (links_[at].gap >= Gap::wider) return moves_across(at) > 1;  // one may be chance
        if (moves_across(at) > 0) return true;
        const bool is_printed_twice = cells_of({at, at + 1}) == cells_of({at - 1, at});
        return is_printed_twice && !numbers_in({at, at + 1}).empty();
    }

    void grow(Block& block) {
        numbers_.reset();
        for (bool grows = true; grows;)
            grows = block.begin > done() && takes_in(block, piece_around(block.begin - 1));
        for (bool grows = true; grows;)
            grows = block.end < rows_.size() && takes_in(block, piece_around(block.end));
    }

    /// A right run lacks no number, so it never takes in a neighbour that would spoil it.
    bool takes_in(Block& block, Block piece) {
        const Gap gap = links_[std::max(block.begin, piece.begin)].gap;
        if (gap == Gap::prose) return false;
        const Numbers numbers = numbers_in(piece);
        const int side = width(block.begin);
        // "0 0 0 0 0 0 0 0" beside a short walk has no moves to show where it belongs.
        const std::vector<int> cells = cells_of({piece.begin, piece.begin + 1});
        const bool is_sparse_row =
            piece.height() == 1 && 2 * std::count(cells.begin(), cells.end(), 0) > side;
        const bool is_in_line = gap == Gap::usual && width(piece.begin) == side &&
                                !links_[block.end - 1].continues_labels;
        const bool has_room = numbers.empty() || block.height() < side;
        const bool is_rest_of_board = is_sparse_row && is_in_line && has_room;
        if (!is_rest_of_board && !lacks(block, numbers, piece)) return false;
        if (numbers_) numbers_->insert(numbers.begin(), numbers.end());
        block = {std::min(block.begin, piece.begin), std::max(block.end, piece.end)};
        return true;
    }

    /// Whether the piece is the rest of the same walk, or fills gaps among the block's numbers.
    bool lacks(Block block, const Numbers& numbers, Block piece) {
        if (!numbers_) {
            numbers_ = numbers_in(block);
            highest_ =
                numbers_->empty() ? 0 : *std::max_element(numbers_->begin(), numbers_->end());
        }
        std::size_t shared = 0;
        std::size_t filling = 0;
        bool has_next = false;
        for (const int number : numbers) {
            shared += numbers_->count(number);
            filling += numbers_->count(number) == 0 && number < highest_ ? 1U : 0U;
            has_next = has_next || number - 1 == highest_;
        }
        // A misprint may part "1 16 27 22" from the rows below it, which have moves of their own.
        // They share few numbers with it, while another run would share most.
        if (has_moves(piece)) return 2 * shared < std::min(numbers.size(), numbers_->size());
        // With a mistyped move, rows that reach 13 may go on in "16 19 . ." and "14 17 . .", which
        // have too few knight's moves to show it.
        const bool counts_on =
            has_next && shared == 0 && piece.height() > 1 && has_each_number_once(piece, numbers);
        // The row "24 35 30 1O 60" has a misprint, but most of its numbers are missing from the
        // block.
        const bool fills_gaps = 2 * filling > numbers.size();
        // The start "1 1", typed above a grid that has a "K" for its 1, fills a gap but is no row.
        const bool is_about_as_wide = 2 * width(piece.begin) > width(block.begin);
        return is_about_as_wide && (fills_gaps || counts_on);
    }

    /// A walk has each of its `numbers` once, but a table of counts reads "64 64 60 64".
    [[nodiscard]] bool has_each_number_once(Block piece, const Numbers& numbers) const {
        const std::vector<int> cells = cells_of(piece);
        const auto empty = static_cast<std::size_t>(std::count(cells.begin(), cells.end(), 0));
        return numbers.size() + empty == cells.size();
    }

    void add_by_layout_up_to(std::size_t end) {
        while (done() < end) {
            Block block{done(), done() + 1};
            while (block.end < end && links_[block.end].gap == Gap::usual) ++block.end;
            blocks_.push_back(block);
        }
    }

    const Page& page_;
    const NumberRows& rows_;
    std::vector<Link> links_;
    std::optional<Numbers> numbers_;  ///< The growing block's, once they are needed.
    int highest_ = 0;
    std::vector<Block> blocks_;
};

}  // namespace

bool has_knights_moves(Size size, const std::vector<int>& numbers) {
    const auto number_at = [&](Square square) {
        const int cell = square.row * size.cols + square.col;
        return size.contains(square) ? std::max(numbers[static_cast<std::size_t>(cell)], 0) : 0;
    };
    // With room for the numbers of a board that this is only part of.
    std::vector<bool> has_successor(4 * numbers.size());
    int numbered = 0;
    int moves = 0;
    for_each_square(size, [&](Square square) {
        const int number = number_at(square);
        const auto index = static_cast<std::size_t>(number);
        const auto leads_on = [&](Move move) { return number_at(square + move) - 1 == number; };
        numbered += number > 0 ? 1 : 0;
        if (number == 0 || index >= has_successor.size() || has_successor[index]) return;
        has_successor[index] = std::any_of(all_moves.begin(), all_moves.end(), leads_on);
        moves += has_successor[index] ? 1 : 0;
    });
    return moves >= fewest_grid_moves && 2 * moves > numbered;
}

std::vector<Block> join_rows(const Page& page) { return Joiner(page).blocks(); }

}  // namespace knights_tour
