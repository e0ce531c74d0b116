// One file's verdicts, for the lines of --check and for its grade sheet alike.
#pragma once

#include <string>
#include <vector>

#include "knights_tour/check/report.hpp"
#include "settings.hpp"

namespace knights_tour {

struct CheckedRun {
    LineNumber line{};
    Size size;
    Report report;
};

/// A file that cannot be opened or made out may hold runs too.
enum class Content { runs, no_run, not_plain_text };

struct CheckedFile {
    std::string name;  ///< Safe to print.
    std::vector<CheckedRun> runs;
    std::vector<std::string> errors;  ///< Why some or all of it could not be checked.
    Content content = Content::runs;
};

/// Does not throw: no file's failure may stop the others.
CheckedFile check_file(const std::string& path, const Settings& settings);

}  // namespace knights_tour
