#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "knights_tour/tour.hpp"

namespace knights_tour {

/// A tour's move-order grid, numbered one band of rows at a time. A band stays in the processor's
/// cache, while the whole grid would take more memory than the board and the tour together.
class Bands {
public:
    explicit Bands(const Tour& tour)
        : moves_(tour.moves()),
          cols_(static_cast<std::size_t>(tour.size().cols)),
          band_(static_cast<std::size_t>(std::min(tour.size().rows, height)) * cols_),
          entries_(static_cast<std::size_t>(tour.size().rows / height + 1)) {
        for (const Move move : all_moves) steps_[place_of(move)] = cell_of(Square{} + move);
        for (Stop stop{cell_of(tour.start())}; stop.made <= moves_.size();
             stop = cross_band(stop, [](std::size_t, int) {}))
            entries_[stop.cell / band_.size()].push_back(stop);
    }

    /// Rows must be asked for in order.
    const int* numbers_in(int row) {
        if (row % height == 0) {
            std::fill(band_.begin(), band_.end(), 0);
            const auto put = [this](std::size_t cell, int number) { band_[cell] = number; };
            for (const Stop entry : entries_[static_cast<std::size_t>(row / height)])
                static_cast<void>(cross_band(entry, put));
        }
        return &band_[cell_of({row % height, 0})];
    }

private:
    static constexpr int height = 64;

    struct Stop {
        std::size_t cell = 0;
        std::size_t made = 0;  ///< The moves that lead there; one more than there are at the end.
    };

    [[nodiscard]] std::size_t cell_of(Square square) const {
        return static_cast<std::size_t>(square.row) * cols_ + static_cast<std::size_t>(square.col);
    }

    /// Visits each cell, by its place in the band, and gives the first stop outside the band.
    template <typename Action>
    [[nodiscard]] Stop cross_band(Stop entry, Action visit) const {
        const std::size_t top = entry.cell - entry.cell % band_.size();
        std::size_t made = entry.made;
        std::size_t cell = entry.cell - top;  // above the band, it wraps round to a large number
        for (; cell < band_.size(); cell += steps_[place_of(moves_[made++])]) {
            visit(cell, static_cast<int>(made) + 1);
            if (made == moves_.size()) return {0, made + 1};
        }
        return {top + cell, made};
    }

    const std::vector<Move>& moves_;
    std::size_t cols_;
    std::vector<int> band_;
    std::vector<std::vector<Stop>> entries_;  ///< Where the knight comes into each band.
    std::array<std::size_t, all_moves.size()> steps_{};
};

}  // namespace knights_tour
