#include "grade_sheet.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "knights_tour/check/likeness.hpp"

namespace knights_tour {
namespace {

/// A spreadsheet takes a cell that begins with = + - or @ for a formula, even in quotes, but not
/// after an apostrophe. Some split at semicolons too.
std::string csv_field(std::string text) {
    const std::size_t first = text.find_first_not_of(' ');
    if (first != std::string::npos && text.find_first_of("=+-@") == first) text.insert(0, "'");
    if (text.find_first_of("\",;") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

void print_record(std::ostream& out, std::initializer_list<std::string> fields) {
    const char* between = "";
    for (const std::string& field : fields) out << std::exchange(between, ",") << csv_field(field);
    out << "\r\n";
}

/// The lab asks for the run with the most squares. Of equals, the first is taken.
std::pair<int, bool> merit(const CheckedRun& run) {
    const Report& report = run.report;
    const bool is_legal = report.walk && report.verdict.grade != Grade::invalid;
    return {is_legal ? report.walk->tour.length() : 0, report.verdict.grade == Grade::ok};
}

}  // namespace

GradeSheet::GradeSheet(std::ostream& out) : out_(out) {
    print_record(out_, {"file", "runs", "line", "verdict", "visited", "board", "cause", "same_as",
                        "details"});
}

void GradeSheet::add(const CheckedFile& file) {
    // The row names the file already.
    const std::string error =
        file.errors.empty() ? "" : file.errors.front().substr(file.name.size() + 2);
    if (file.runs.empty())
        return print_record(out_, {file.name, "0", "", "unread", "", "", "", "", error});

    const CheckedRun& best = *std::max_element(
        file.runs.begin(), file.runs.end(),
        [](const CheckedRun& a, const CheckedRun& b) { return merit(a) < merit(b); });
    const Report& report = best.report;
    std::string same_as;
    if (report.walk) {
        const auto [first, is_new] =
            first_with_walk_.emplace(likeness_of(report.walk->tour), file.name);
        if (!is_new) same_as = first->second;
    }
    print_record(out_, {file.name, std::to_string(file.runs.size()), to_string(best.line),
                        std::string(to_string(report.verdict.grade)),
                        report.walk ? std::to_string(report.walk->tour.length()) : "",
                        to_string(best.size), std::string(report.cause), same_as,
                        report.verdict.details + (error.empty() ? "" : "; not checked: " + error)});
}

}  // namespace knights_tour
