#pragma once

#include <ostream>
#include <string>
#include <unordered_map>

#include "checked_hand_in.hpp"

namespace knights_tour {

/// The sheet after a byte-order mark. It comes after the released formats, which cannot grow.
constexpr Format excel_format{static_cast<int>(Format::csv) + 1};

constexpr bool is_sheet(Format format) { return format == Format::csv || format == excel_format; }

/// Prints a CSV sheet (RFC 4180) with one row a hand-in, about its best run.
class GradeSheet {
public:
    /// Prints the header.
    GradeSheet(std::ostream& out, Format format);

    void add(const CheckedHandIn& hand_in);

private:
    std::ostream& out_;
    std::unordered_map<std::string, std::string> first_with_walk_;
};

}  // namespace knights_tour
