#pragma once

#include <optional>
#include <string_view>

#include "knights_tour/check/hand_in.hpp"
#include "knights_tour/check/legality.hpp"

namespace knights_tour {

/// A verdict, and what stands behind it.
struct Report {
    Verdict verdict;
    std::optional<LegalWalk> walk;  ///< Also where only the count or the board is wrong.
    std::string_view cause;         ///< The fixed name of the mistake that fits, if one does.
};

/// As `judge`. A run on another board than `required` is invalid.
Report report_on(const Entry& entry, std::optional<Size> required, const SquareName& name);

/// "ok", "off-rule" or "invalid".
std::string_view to_string(Grade grade);

}  // namespace knights_tour
