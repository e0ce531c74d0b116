#include "own_names.hpp"

#include <algorithm>
#include <optional>

namespace knights_tour {
namespace {

/// Gives "README.md" for "README-1.md", and nothing for a name without such a number.
std::optional<std::string> without_number(std::string name) {
    const std::size_t end = std::min(name.rfind('.'), name.size());
    const std::size_t dash = name.substr(0, end).find_last_not_of("0123456789");
    const bool has_number = dash != std::string::npos && dash + 1 < end && name[dash] == '-';
    if (!has_number) return std::nullopt;
    return name.erase(dash, end - dash);
}

}  // namespace

OwnNames own_names_for(const std::string& name, SentAgain sent_again) {
    if (name.empty()) return {};
    OwnNames names{name};
    if (sent_again == SentAgain::keeps_name) return names;
    while (const auto earlier = without_number(names.front()))
        names.insert(names.begin(), *earlier);
    return names;
}

}  // namespace knights_tour
