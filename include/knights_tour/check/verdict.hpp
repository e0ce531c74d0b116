#pragma once

#include <functional>
#include <string>

#include "knights_tour/check/runs.hpp"

namespace knights_tour {

enum class Grade { ok, off_rule, invalid };

struct Verdict {
    Grade grade = Grade::ok;
    std::string details;
};

using SquareName = std::function<std::string(Square)>;

/// Judges by a knight's true counts, and accepts any way of breaking ties.
Verdict judge(const Run& run, const SquareName& name);

}  // namespace knights_tour
