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
        if (tally(block).is_repetitive()) return block;
        for (auto piece = piece_after(block); piece && continues(block, *piece);
             piece = piece_after(block)) {
            block.end = piece->end;
        }
        return block;
    }

    bool continues(Block block, Block piece) {
        const Tally next = tally(piece);
        if (block.height() >= 3 && are_consecutive(labels(block.end - 3, block.end))) {
            return are_consecutive(labels(block.end - 2, piece.begin + 1));
        }
        if (next.is_repetitive()) return false;
        const bool looks_whole = block.height() == rows_[block.begin].width;
        if (piece.begin > block.end || (looks_whole && rows_[piece.begin].after_gap)) {
            return next.shared == 0 && next.different > 0;
        }
        return next.shared < 2 || next.shared * 2 <= next.different;
    }

    [[nodiscard]] Words labels(std::size_t begin, std::size_t end) const {
        Words words;
        for (std::size_t at = begin; at < end; ++at) {
            std::string_view text = rows_[at].text;
            words.push_back(take_word(text));
        }
        return words;
    }

    /// Leaves out each row's first word, which may be a label, and ignores signs.
    Tally tally(Block piece) {
        Tally tally;
        ++piece_count_;
        for (std::size_t at = piece.begin; at < piece.end; ++at) {
            std::string_view text = rows_[at].text;
            take_word(text);
            for (const std::string_view word : words_of(text)) {
                const long long number = number_in(word).value_or(0);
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

std::vector<Block> find_blocks(const Rows& rows) { return BlockFinder(rows).find(); }

}  // namespace knights_tour
