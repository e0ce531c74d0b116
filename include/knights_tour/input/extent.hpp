#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace knights_tour {

/// The place of a part of a text: from `begin` up to, but not including, `end`.
struct Extent {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::string_view in(std::string_view text) const {
        return text.substr(begin, end - begin);
    }
    /// The line ends in it.
    [[nodiscard]] int lines_in(std::string_view text) const {
        const std::string_view part = in(text);
        return static_cast<int>(std::count(part.begin(), part.end(), '\n'));
    }
};

/// `part` must be a view into `text`.
inline Extent extent_of(std::string_view part, std::string_view text) {
    const auto begin = static_cast<std::size_t>(part.data() - text.data());
    return {begin, begin + part.size()};
}

}  // namespace knights_tour
