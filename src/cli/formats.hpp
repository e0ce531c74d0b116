#pragma once

#include "knights_tour/cli/options.hpp"

namespace knights_tour {

/// Whether the format is one of a grade sheet, and not one of a tour.
constexpr bool is_sheet(Format format) { return format == Format::csv || format == Format::excel; }

}  // namespace knights_tour
