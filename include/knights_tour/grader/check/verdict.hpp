// What is said of a run.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "knights_tour/grader/check/legality.hpp"
#include "knights_tour/tour.hpp"

namespace knights_tour {

enum class Grade { ok, off_rule, invalid };

/// "ok", "off-rule" or "invalid".
std::string_view to_string(Grade grade);

struct Verdict {
    Grade grade = Grade::ok;
    std::string details;
    std::optional<LegalWalk> walk{};  ///< Also where only the count or the board is wrong.
    std::string_view cause{};         ///< The fixed name of the mistake that fits, if one does.
};

/// Judges by a knight's true counts, and accepts any way of breaking ties. A run on another board
/// than `required` is invalid.
Verdict judge(const Run& run, std::optional<Size> required, const SquareName& name);

/// The grade that `judge` gives, in less time.
Grade grade_of(const Run& run);

}  // namespace knights_tour
