#pragma once

#include <string_view>
#include <vector>

#include "knights_tour/cli/options.hpp"

namespace knights_tour {

struct Option {
    std::string_view name;
    std::string_view value;  ///< As the help shows it; empty if the option takes none.
    std::string_view help;
    std::string_view excludes;  ///< The options that make no sense with this one.
    void (*apply)(Options& options, const Option& self, std::string_view value);
};

/// The one list of options, for both parsing and help.
const std::vector<Option>& option_table();

}  // namespace knights_tour
