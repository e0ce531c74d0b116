// The runs in a student's file. src/find/find.hpp tells how they are found.
#pragma once

#include <optional>
#include <vector>

#include "knights_tour/check/runs.hpp"

namespace knights_tour {

enum class Form { grid, list };

/// How a run itself labels or names its squares, if that is one of our notations.
enum class Labels { unknown, from_zero, from_one, chess };

/// A run, and how it was written.
struct Entry {
    Run run;
    Form form = Form::grid;
    Labels labels = Labels::unknown;
};

struct HandIn {
    std::vector<Entry> entries;
    std::vector<LineNumber> unread;  ///< Where numbers that are meant as a run cannot be read.
};

/// `board` is the board that the runs should be on, if that is known. The text may keep its tabs.
HandIn read_hand_in(const Text& text, std::optional<Size> board);

}  // namespace knights_tour
