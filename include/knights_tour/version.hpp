#pragma once

#include <string_view>

namespace knights_tour {

/// CMakeLists.txt reads it from here.
constexpr std::string_view version = "2.4.0";

}  // namespace knights_tour
