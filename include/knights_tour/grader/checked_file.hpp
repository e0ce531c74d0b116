// One file's verdicts, for the lines of --check and for its grade sheet alike.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "knights_tour/grader/check/verdict.hpp"
#include "knights_tour/grader/places.hpp"
#include "knights_tour/output/notation.hpp"

namespace knights_tour {

/// What the teacher has chosen for the grading.
struct Settings {
    std::optional<Size> size;    ///< The board that every run must be on, if there is one.
    std::optional<Style> style;  ///< How all verdicts name squares, if that was chosen.
};

/// A run that several students keep in one place may be an honest walk or an untouched sample.
enum class Author : char { student, perhaps_teacher };

struct CheckedRun {
    LineNumber line{};
    Size size;
    Style style = Style::zero;  ///< How its verdict names squares.
    Verdict verdict;
    Digest walk{};  ///< It is the same however the walk is printed.
    Place place{};
    Author author = Author::student;
};

/// The lab asks for the legal run with the most squares. Of equals, one that is ok is the better.
using Merit = std::pair<int, bool>;

Merit merit_of(const CheckedRun& run);

/// A file that cannot be opened or made out may hold runs too. A link is not followed.
enum class Content { runs, no_run, not_plain_text, link };

struct CheckedFile {
    std::string name;      ///< Its path, safe to print.
    std::string own_name;  ///< What the student called it. This is empty if a site made the file.
    std::vector<CheckedRun> runs{};
    std::vector<std::string> errors{};  ///< Why some or all of it could not be checked.
    Content content = Content::runs;
    /// Its path within the folder that the student handed in, or its name if it lies loose. This is
    /// safe to print too.
    std::string path_in_hand_in{};
};

/// Documents and archives are no plain text, whatever their first bytes, and may well hold the run.
bool is_document(const CheckedFile& file);

/// Whether the file is named as a screenshot or a photo is.
bool is_picture(const CheckedFile& file);

/// Whether the file is named as source code is, in a language that schools teach.
bool is_source(const CheckedFile& file);

/// This does not throw, because no file's failure may stop the others.
CheckedFile check_file(const std::string& path, const Settings& settings);

}  // namespace knights_tour
