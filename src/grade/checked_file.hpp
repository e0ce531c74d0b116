// One file's verdicts, for the lines of --check and for its grade sheet alike.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "knights_tour/check/report.hpp"
#include "own_names.hpp"
#include "settings.hpp"

namespace knights_tour {

/// A short stand-in for a run's walk, however it is printed: equal walks have equal ones.
enum class Digest : std::size_t {};

struct CheckedRun {
    LineNumber line{};
    Size size;
    Report report;
    bool is_on_other_board = false;  ///< The teacher asked for another size.
    Digest digest{};
};

/// A file that cannot be opened or made out may hold runs too.
enum class Content { runs, no_run, not_plain_text };

struct CheckedFile {
    std::string name;  ///< Safe to print.
    std::vector<CheckedRun> runs;
    std::vector<std::string> errors;  ///< Why some or all of it could not be checked.
    Content content = Content::runs;
    OwnNames own_names{};  ///< Empty unless an --exclude of its name would skip it.
};

bool has_run(const std::vector<CheckedFile>& files);

/// Does not throw: no file's failure may stop the others.
CheckedFile check_file(const std::string& path, const Settings& settings);

}  // namespace knights_tour
