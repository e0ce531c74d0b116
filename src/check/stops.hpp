// The squares that a text names, whether or not they make a list.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "knights_tour/check/hand_in.hpp"

namespace knights_tour {

/// A square as written: row and column from 0 or 1, or in chess its rank and its file from 1.
struct Stop {
    Square square;
    std::string_view text;
    int line = 0;
};

using Stops = std::vector<Stop>;
using StopAction = std::function<void(const std::string& reading, const Stop& stop)>;

/// Room for words such as ", and column " between two numbers, or "the knight moves to" in front.
constexpr std::size_t longest_phrase = 40;

/// Any two numbers in a row could be a square, so there are many readings of a text. One takes
/// all the chess squares, or all the pairs with the same text between their numbers. Others take
/// those at one place on lines that begin alike. This gives each square with its reading's name.
void for_each_stop(std::string_view text, int first_line, const StopAction& action);

inline bool is_chess(const Stop& stop) { return stop.text[0] > '9'; }

inline const char* end_of(const Stop& stop) { return stop.text.data() + stop.text.size(); }

inline bool is_step(const Stop& from, const Stop& to) {
    return move_between(from.square, to.square).has_value();
}

/// The lists among the squares of one reading. `part` is the text that they were found in.
std::vector<Stops> lists_among(const Stops& stops, std::string_view part);

int count_moves(const Stops& stops);

}  // namespace knights_tour
