#pragma once

#include <ostream>
#include <string>
#include <unordered_map>

#include "checked_hand_in.hpp"

namespace knights_tour {

/// Excel takes a sheet for UTF-8 only if it begins with a byte-order mark.
enum class Encoding { utf8, utf8_with_mark };

/// Prints a CSV sheet (RFC 4180) with one row a hand-in, about its best run.
class GradeSheet {
public:
    /// Prints the header.
    GradeSheet(std::ostream& out, Encoding encoding);

    void add(const CheckedHandIn& hand_in);

private:
    std::ostream& out_;
    std::unordered_map<std::string, std::string> first_with_walk_;
};

}  // namespace knights_tour
