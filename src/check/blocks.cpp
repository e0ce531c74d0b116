#include "knights_tour/check/blocks.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "knights_tour/input/labels.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

/// No file within the input limit has more.
constexpr int most_squares = 1 << 23;

/// How the numbers in some rows compare with those of the block before them.
struct Tally {
    int numbers = 0;
    int different = 0;
    int shared = 0;

    /// As in an accessibility table, or an array of moves.
    [[nodiscard]] bool is_repetitive() const { return numbers >= 4 && different * 2 <= numbers; }
};

class BlockFinder {
public:
    explicit BlockFinder(const Rows& rows) : rows_(rows) {}

    std::vector<Block> find() {
        std::vector<Block> blocks;
        for (std::size_t at = 0; at < rows_.size();) {
            if (!can_start(at)) {
                ++at;
                continue;
            }
            const Block block = block_from(at);
            blocks.push_back(block);
            at = block.end;
        }
        return blocks;
    }

private:
    /// Pairs of numbers are coordinates, unless column labels say otherwise.
    [[nodiscard]] bool can_start(std::size_t at) const {
        return rows_[at].kind == RowKind::numbers &&
               (rows_[at].width >= 3 || header_above(rows_, at));
    }

    [[nodiscard]] bool fits(std::size_t at, int width) const {
        return at < rows_.size() && rows_[at].kind == RowKind::numbers &&
               rows_[at].resembles(width) && (rows_[at].width >= 3) == (width >= 3);
    }

    /// Rows that surely go together: no gap between them, and no more than fill a square.
    [[nodiscard]] Block piece_from(std::size_t at, int width) const {
        Block piece{at, at + 1};
        while (piece.height() < width && fits(piece.end, width) && !rows_[piece.end].after_gap) {
            ++piece.end;
        }
        return piece;
    }

    /// The next piece of a block's width, perhaps beyond one garbled row.
    [[nodiscard]] std::optional<Block> piece_after(Block block) const {
        const int width = rows_[block.begin].width;
        if (fits(block.end, width)) return piece_from(block.end, width);
        if (fits(block.end + 1, width) && rows_[block.end].is_mostly_cells() &&
            rows_[block.end].kind != RowKind::column_labels) {
            return piece_from(block.end + 1, width);
        }
        return std::nullopt;
    }

    Block block_from(std::size_t at) {
        Block block = piece_from(at, rows_[at].width);
        first_piece_ = piece_count_ + 1;
        if (tally(block, block).is_repetitive()) return block;
        for (auto piece = piece_after(block); piece && continues(block, *piece);
             piece = piece_after(block)) {
            block.end = piece->end;
        }
        return block;
    }

    bool continues(Block block, Block piece) {
        const Tally next = tally(piece, block);
        for (const Side side : {Side::left, Side::right}) {
            if (block.height() >= 3 && are_numbered({block.end - 3, block.end}, side)) {
                return are_numbered({block.end - 2, piece.begin + 1}, side);
            }
        }
        const bool gap_widens = ends_with_wider_gap(block);
        const bool looks_whole = is_first_of_squares(block);
        if (next.is_repetitive() || (gap_widens && looks_whole)) return false;
        if (piece.begin > block.end || gap_widens || looks_whole) {
            return next.shared == 0 && next.different > 0;
        }
        if (piece.height() == 1 && !rows_[piece.begin].after_gap) return true;  // no run by itself
        return next.shared < 2 || next.shared * 2 <= next.different;
    }

    [[nodiscard]] bool are_numbered(Block block, Side side) const {
        return are_consecutive(edge_words(rows_of(block, rows_), side));
    }

    [[nodiscard]] bool ends_with_wider_gap(Block block) const {
        const auto lines_down_to = [this](std::size_t at) {
            return static_cast<int>(rows_[at].line) - static_cast<int>(rows_[at - 1].line);
        };
        return block.height() >= 3 && lines_down_to(block.end) > lines_down_to(block.end - 1) &&
               rows_[block.end].after_gap;
    }

    /// Whether the block is a square board that has tours, and there are rows for a second one.
    [[nodiscard]] bool is_first_of_squares(Block block) const {
        const int width = rows_[block.begin].width;
        if (block.height() != width || width < 5 || !rows_[block.end].after_gap) return false;
        Block second{block.end, block.end};
        while (second.height() < width && fits(second.end, width)) ++second.end;
        return second.height() == width;
    }

    /// Leaves out labels, and ignores signs. `block` holds the piece, or comes just before it.
    Tally tally(Block piece, Block block) {
        const Block sample{block.begin, std::min(block.begin + 3, piece.end)};
        const auto labels_on = [&](Side side) {
            return sample.height() > 1 && are_numbered(sample, side) ? 1 : 0;
        };
        const int left = labels_on(Side::left);
        const int right = labels_on(Side::right);
        Tally tally;
        ++piece_count_;
        for (std::size_t at = piece.begin; at < piece.end; ++at) {
            const Words words = words_of(rows_[at].text);
            for (auto word = words.begin() + left; word < words.end() - right; ++word) {
                const long long number = number_in(*word).value_or(0);
                if (number == 0 || number == -1 || std::abs(number) > most_squares) continue;
                int& last_piece = last_piece_with(static_cast<std::size_t>(std::abs(number)));
                ++tally.numbers;
                tally.different += last_piece != piece_count_ ? 1 : 0;
                tally.shared += last_piece != piece_count_ && last_piece >= first_piece_ ? 1 : 0;
                last_piece = piece_count_;
            }
        }
        return tally;
    }

    int& last_piece_with(std::size_t number) {
        if (number >= last_pieces_.size()) last_pieces_.resize(number + 1);
        return last_pieces_[number];
    }

    const Rows& rows_;
    int piece_count_ = 0;
    int first_piece_ = 0;  ///< Of the block being built.
    std::vector<int> last_pieces_;
};

}  // namespace

Rows rows_of(Block block, const Rows& rows) {
    return {rows.begin() + static_cast<std::ptrdiff_t>(block.begin),
            rows.begin() + static_cast<std::ptrdiff_t>(block.end)};
}

std::vector<Block> find_blocks(const Rows& rows) { return BlockFinder(rows).find(); }

}  // namespace knights_tour
