#include "knights_tour/check/blocks.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <unordered_set>

#include "candidate.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// The shortest dead end on the lab's board; fewer moves could be chance.
constexpr int fewest_grid_moves = 3;

int number_at(const Numbers& rows, Square square) {
    const auto row = static_cast<std::size_t>(square.row);
    const auto col = static_cast<std::size_t>(square.col);
    return row < rows.size() && col < rows[row].size() ? rows[row][col] : 0;
}

/// Works on the rows of numbers alone. A piece is a stretch of them that moves or labels hold
/// together; a piece with moves then takes in the pieces beside it that it lacks.
class BlockFinder {
public:
    explicit BlockFinder(const Rows& rows) : rows_(rows) {
        for (std::size_t index = 0; index < rows.size(); ++index) {
            if (rows[index].kind == RowKind::numbers) add_row(index);
        }
        mark_gaps();
        continues_labels_.resize(places_.size());
        for (const std::size_t side : {0U, 1U, 2U}) mark_labels(side);
        for (std::size_t at = 0; at < places_.size(); ++at) {
            if (at == 0 || !is_held_to_previous(at)) pieces_.push_back({at, at});
            ++pieces_.back().end;
        }
    }

    std::vector<Block> find() {
        for (std::size_t next = 0, first_free = 0; next < pieces_.size();) {
            Block block = pieces_[next++];
            if (!has_moves(block) && !continues_labels_[block.end - 1]) continue;
            seen_ = {};
            for (std::size_t up = next - 1; up > first_free && takes_in(block, pieces_[up - 1]);)
                --up;
            while (next < pieces_.size() && takes_in(block, pieces_[next])) ++next;
            first_free = next;
            add_by_layout_up_to(block.begin);
            add_block(block);
        }
        add_by_layout_up_to(places_.size());
        return blocks_;
    }

private:
    enum class Gap { usual, square_ends, wider, prose };

    void add_row(std::size_t index) {
        const Words words = words_of(rows_[index].text);
        if (words.empty()) return;
        places_.push_back(index);
        // The label may follow a name, as in "Row 3".
        edges_.push_back(
            {words[0], words.size() > 1 && !is_cell(words[0]) ? words[1] : "", words.back()});
        std::vector<int>& numbers = numbers_.emplace_back();
        for (const std::string_view word : words)
            numbers.push_back(std::max(number_in(word).value_or(0), 0));
    }

    [[nodiscard]] int width(std::size_t at) const { return static_cast<int>(numbers_[at].size()); }

    [[nodiscard]] int spacing(std::size_t at) const {
        if (at == 0 || at >= places_.size() || places_[at] != places_[at - 1] + 1)
            return std::numeric_limits<int>::max();
        const Row& row = rows_[places_[at]];
        return static_cast<int>(row.line) - static_cast<int>(rows_[places_[at - 1]].line) +
               (row.after_gap ? 1 : 0);
    }

    /// Evenly spaced rows that make several squares are likely to be several boards.
    void mark_gaps() {
        for (std::size_t at = 0; at < places_.size(); ++at) {
            const bool is_wider = spacing(at) > std::min(spacing(at - 1), spacing(at + 1));
            gaps_.push_back(spacing(at) == std::numeric_limits<int>::max() ? Gap::prose
                            : is_wider                                     ? Gap::wider
                                                                           : Gap::usual);
        }
        for (std::size_t begin = 0, end = 0; begin < gaps_.size(); begin = end) {
            const std::size_t side = numbers_[begin].size();
            for (++end;
                 end < gaps_.size() && gaps_[end] == Gap::usual && numbers_[end].size() == side;)
                ++end;
            if (side < 5 || (end - begin) % side != 0) continue;  // no smaller square has a tour
            for (std::size_t at = begin + side; at < end; at += side) gaps_[at] = Gap::square_ends;
        }
    }

    /// Labels count up from 0, 1 or a, or down to there, along rows that are laid out alike.
    /// Numbers that do so by chance have moves leaving those rows.
    void mark_labels(std::size_t side) {
        const auto label = [&](std::size_t at) { return edges_[at][side]; };
        const auto is_alike = [this](std::size_t at) {
            return gaps_[at] < Gap::wider && width(at) == width(at - 1);
        };
        for (std::size_t begin = 0, end = 0; begin + 2 < edges_.size();
             begin = std::max(begin + 1, end)) {
            for (end = begin; end + 2 < edges_.size() && is_alike(end + 1) && is_alike(end + 2) &&
                              are_consecutive({label(end), label(end + 1), label(end + 2)});)
                ++end;
            if (end == begin) continue;
            end += 2;
            if (std::min(number_in(label(begin)), number_in(label(end - 1))) > 1) continue;
            const auto runs_on = [this](std::size_t at) {
                return at < gaps_.size() && gaps_[at] == Gap::usual && width(at) == width(at - 1) &&
                       moves_across(at) > 0;
            };
            if (runs_on(begin) || runs_on(end)) continue;
            for (std::size_t at = begin; at < end; ++at) {
                (side < 2 ? numbers_[at][side] : numbers_[at].back()) = 0;
                continues_labels_[at] = continues_labels_[at] || at > begin;
            }
        }
    }

    [[nodiscard]] bool is_mirrored(Square square) const {
        const Square image{square.row,
                           width(static_cast<std::size_t>(square.row)) - 1 - square.col};
        return image != square && number_at(numbers_, image) == number_at(numbers_, square);
    }

    /// Whether the number on `to` is there a second time: mirrored in its row, as in a table, or in
    /// reach of `from` among rows laid out alike.
    [[nodiscard]] bool has_rival(Square from, Square to) const {
        if (is_mirrored(to)) return true;
        return std::any_of(all_moves.begin(), all_moves.end(), [&](Move move) {
            const Square other = from + move;
            if (other == to || number_at(numbers_, other) != number_at(numbers_, to) ||
                is_mirrored(other))
                return false;
            const auto gap = [this](int row) { return gaps_.begin() + row + 1; };
            return *std::max_element(gap(std::min(from.row, other.row)),
                                     gap(std::max(from.row, other.row))) < Gap::wider;
        });
    }

    /// The moves between the rows above `at` and the others. A number of the next run may be a
    /// successor by chance, but then the true successor is in reach too, and neither counts.
    [[nodiscard]] int moves_across(std::size_t at) const {
        const int line = static_cast<int>(at);
        int moves = 0;
        for (int row = std::max(line - 2, 0); row < line; ++row) {
            for (Square from{row, 0}; from.col < width(static_cast<std::size_t>(row)) && moves < 2;
                 ++from.col) {
                const int number = number_at(numbers_, from);
                for (const Move move : all_moves) {
                    const Square to = from + move;
                    const int other = number_at(numbers_, to);
                    if (to.row < line || number == 0 || other == 0 || std::abs(number - other) != 1)
                        continue;
                    moves += has_rival(from, to) || has_rival(to, from) ? 0 : 1;
                }
            }
        }
        return moves;
    }

    [[nodiscard]] bool is_held_to_previous(std::size_t at) const {
        if (continues_labels_[at]) return true;
        if (width(at) != width(at - 1) || width(at) < 3) return false;
        const bool is_doubled =
            numbers_[at] == numbers_[at - 1] && !numbers_in({at, at + 1}).empty();
        if (gaps_[at] >= Gap::wider)
            return moves_across(at) > 1;  // against the layout, one may be chance
        return is_doubled || moves_across(at) > 0;
    }

    [[nodiscard]] bool has_moves(Block block) const {
        const auto row = [this](std::size_t at) {
            return numbers_.begin() + static_cast<std::ptrdiff_t>(at);
        };
        return block.height() > 1 && has_knights_moves({row(block.begin), row(block.end)});
    }

    [[nodiscard]] std::unordered_set<int> numbers_in(Block block) const {
        std::unordered_set<int> numbers;
        for (std::size_t at = block.begin; at < block.end; ++at)
            numbers.insert(numbers_[at].begin(), numbers_[at].end());
        numbers.erase(0);
        return numbers;
    }

    /// A right run lacks no number, so it never takes in a neighbour that would spoil it.
    bool takes_in(Block& block, Block piece) {
        const Gap gap = gaps_[std::max(block.begin, piece.begin)];
        if (gap == Gap::prose) return false;
        const std::unordered_set<int> numbers = numbers_in(piece);
        const int side = width(block.begin);
        const std::vector<int>& row = numbers_[piece.begin];
        const bool is_sparse =
            piece.height() == 1 && 2 * std::count(row.begin(), row.end(), 0) > side;
        const bool is_sparse_row = gap == Gap::usual && width(piece.begin) == side &&
                                   !continues_labels_[block.end - 1] && is_sparse &&
                                   (numbers.empty() || block.height() < side);
        if (!is_sparse_row && (numbers.empty() || !lacks(block, numbers, piece))) return false;
        if (!seen_.empty()) seen_.insert(numbers.begin(), numbers.end());
        block = {std::min(block.begin, piece.begin), std::max(block.end, piece.end)};
        return true;
    }

    /// Whether the piece is the rest of the same walk, or fills gaps among the block's numbers.
    bool lacks(Block block, const std::unordered_set<int>& numbers, Block piece) {
        if (seen_.empty()) {
            seen_ = numbers_in(block);
            highest_ = seen_.empty() ? 0 : *std::max_element(seen_.begin(), seen_.end());
        }
        std::size_t shared = 0;
        std::size_t filling = 0;
        for (const int number : numbers) {
            shared += seen_.count(number);
            filling += seen_.count(number) == 0 && number < highest_ ? 1U : 0U;
        }
        if (has_moves(piece)) return 2 * shared < std::min(numbers.size(), seen_.size());
        return 2 * filling > numbers.size() && 2 * width(piece.begin) > width(block.begin);
    }

    void add_by_layout_up_to(std::size_t end) {
        while (done_ < end) {
            Block block{done_, done_ + 1};
            while (block.end < end && gaps_[block.end] == Gap::usual) ++block.end;
            add_block(block);
        }
    }

    void add_block(Block block) {
        blocks_.push_back({places_[block.begin], places_[block.end - 1] + 1});
        done_ = block.end;
    }

    const Rows& rows_;
    std::vector<std::size_t> places_;  ///< In `rows_`. This and the next four have one item a row.
    Numbers numbers_;                  ///< 0 for anything but a move number.
    std::vector<std::array<std::string_view, 3>> edges_;
    std::vector<Gap> gaps_;  ///< Above each row.
    std::vector<bool> continues_labels_;
    std::vector<Block> pieces_;
    std::unordered_set<int> seen_;  ///< The growing block's numbers, once they are needed.
    int highest_ = 0;
    std::vector<Block> blocks_;
    std::size_t done_ = 0;
};

}  // namespace

bool has_knights_moves(const Numbers& rows) {
    std::size_t cells = 0;
    for (const auto& row : rows) cells += row.size();
    std::vector<bool> has_successor(4 * cells);  // with room for the numbers of part of a board
    int numbers = 0;
    int moves = 0;
    Square square;
    for (const auto& row : rows) {
        for (const int number : row) {
            const auto index = static_cast<std::size_t>(number);
            numbers += number > 0 ? 1 : 0;
            if (number > 0 && index < has_successor.size() && !has_successor[index] &&
                std::any_of(all_moves.begin(), all_moves.end(), [&](Move move) {
                    return number_at(rows, square + move) - 1 == number;
                })) {
                has_successor[index] = true;
                ++moves;
            }
            ++square.col;
        }
        square = {square.row + 1, 0};
    }
    return moves >= fewest_grid_moves && 2 * moves > numbers;
}

Rows rows_of(Block block, const Rows& rows) {
    return {rows.begin() + static_cast<std::ptrdiff_t>(block.begin),
            rows.begin() + static_cast<std::ptrdiff_t>(block.end)};
}

std::vector<Block> find_blocks(const Rows& rows) { return BlockFinder(rows).find(); }

}  // namespace knights_tour
