#pragma once

#include <ostream>
#include <string>
#include <unordered_map>

#include "checked_file.hpp"

namespace knights_tour {

/// Prints a CSV sheet (RFC 4180) with one row a file, about that file's best run.
class GradeSheet {
public:
    /// Prints the header.
    explicit GradeSheet(std::ostream& out);

    void add(const CheckedFile& file);

private:
    std::ostream& out_;
    std::unordered_map<std::string, std::string> first_with_walk_;
};

}  // namespace knights_tour
