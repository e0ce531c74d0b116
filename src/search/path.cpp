#include "knights_tour/search/path.hpp"

#include <algorithm>
#include <utility>

namespace knights_tour {

Path::Path(const Tour& tour) : numbers_(tour.size()) {
    moves_.reserve(static_cast<std::size_t>(tour.size().area()));
    number_squares(tour);
}

bool Path::contains(Square square) const {
    return numbers_.size().contains(square) && numbers_[square] != 0;
}

Square Path::after(Square square) const {
    const std::size_t index = stretch_with(square);
    if (square == stretches_[index].last.square) return stretches_[index + 1].first.square;
    return square + move_from(numbers_[square], stretches_[index]);
}

void Path::reverse_after(Square pivot) {
    const Square next = after(pivot);
    auto tail = stretches_.begin() + static_cast<std::ptrdiff_t>(stretch_with(pivot)) + 1;
    if (Stretch& cut = tail[-1]; cut.last.square != pivot) {
        const Stretch rest{{next, numbers_[next]}, cut.last};
        cut.last = {pivot, numbers_[pivot]};
        tail = stretches_.insert(tail, rest);
    }
    std::reverse(tail, stretches_.end());
    for (; tail != stretches_.end(); ++tail) std::swap(tail->first, tail->last);

    // Looking through many stretches costs more than making them one again.
    if (stretches_.size() * stretches_.size() > 4 * moves_.size()) {
        const Tour whole = tour();
        moves_.clear();
        stretches_.clear();
        number_squares(whole);
    }
}

void Path::append(const Tour& tour) {
    moves_.emplace_back();  // a filler: no stretch runs across it
    number_squares(tour);
}

Tour Path::tour() const {
    Tour tour(numbers_.size(), start());
    for (const Stretch& stretch : stretches_) {
        if (const auto link = move_between(tour.end(), stretch.first.square)) tour.append(*link);
        const int step = stretch.first.number < stretch.last.number ? 1 : -1;
        for (int number = stretch.first.number; number != stretch.last.number; number += step) {
            tour.append(move_from(number, stretch));
        }
    }
    return tour;
}

void Path::number_squares(const Tour& tour) {
    const Stop first{tour.start(), length()};
    int number = first.number;
    tour.for_each_visit([&](Square square) { numbers_[square] = number++; });
    moves_.insert(moves_.end(), tour.moves().begin(), tour.moves().end());
    stretches_.push_back({first, {tour.end(), length()}});
}

std::size_t Path::stretch_with(Square square) const {
    const long long number = numbers_[square];
    const auto has_square = [number](const Stretch& stretch) {
        return (number - stretch.first.number) * (number - stretch.last.number) <= 0;
    };
    return static_cast<std::size_t>(std::find_if(stretches_.begin(), stretches_.end(), has_square) -
                                    stretches_.begin());
}

Move Path::move_from(int number, const Stretch& stretch) const {
    const auto index = static_cast<std::size_t>(number - 1);
    return stretch.first.number < stretch.last.number ? moves_[index] : opposite(moves_[index - 1]);
}

}  // namespace knights_tour
