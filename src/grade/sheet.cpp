#include "sheet.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>
#include <vector>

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

struct PlacedRun {
    const CheckedFile* file;
    const CheckedRun* run;
};

/// The first error of each file. The row has its own `name` already.
std::string errors_of(const CheckedHandIn& hand_in, const std::string& name) {
    std::string text;
    for (const CheckedFile& file : hand_in.files) {
        if (file.errors.empty()) continue;
        text += text.empty() ? "" : "; ";
        text += file.errors.front().substr(file.name == name ? name.size() + 2 : 0);
    }
    return text;
}

/// What the best run would hide.
std::string invalid_runs_among(const std::vector<PlacedRun>& runs, const CheckedFile* best) {
    const auto is_invalid = [](PlacedRun one) {
        return one.run->report.verdict.grade == Grade::invalid;
    };
    const auto first = std::find_if(runs.begin(), runs.end(), is_invalid);
    if (first == runs.end() || runs.size() == 1) return "";
    return "; " +
           counted(static_cast<int>(std::count_if(first, runs.end(), is_invalid)), "invalid run") +
           ", the first at line " + to_string(first->run->line) +
           (first->file == best ? "" : " of " + first->file->name);
}

}  // namespace

GradeSheet::GradeSheet(std::ostream& out, Encoding encoding) : out_(out) {
    if (encoding == Encoding::utf8_with_mark) out_ << "\xEF\xBB\xBF";
    print_record(out_, {"file", "runs", "line", "verdict", "visited", "board", "cause", "same_as",
                        "details"});
}

void GradeSheet::add(const CheckedHandIn& hand_in) {
    std::vector<PlacedRun> runs;
    for (const CheckedFile& file : hand_in.files) {
        for (const CheckedRun& run : file.runs) runs.push_back({&file, &run});
    }
    const std::string& name = hand_in.name;
    if (runs.empty())
        return print_record(out_,
                            {name, "0", "", "unread", "", "", "", "", errors_of(hand_in, name)});

    const auto is_worse = [](PlacedRun a, PlacedRun b) { return merit(*a.run) < merit(*b.run); };
    const auto [file, best] = *std::max_element(runs.begin(), runs.end(), is_worse);
    const Report& report = best->report;
    std::string same_as;
    if (report.walk) {
        const auto [first, is_new] =
            first_with_walk_.emplace(likeness_of(report.walk->tour), file->name);
        if (!is_new) same_as = first->second;
    }
    const std::string errors = errors_of(hand_in, file->name);
    const std::string details = report.verdict.details +
                                (errors.empty() ? "" : "; not checked: " + errors) +
                                invalid_runs_among(runs, file);
    print_record(out_, {file->name, std::to_string(runs.size()), to_string(best->line),
                        std::string(to_string(report.verdict.grade)),
                        report.walk ? std::to_string(report.walk->tour.length()) : "",
                        to_string(best->size), std::string(report.cause), same_as, details});
}

}  // namespace knights_tour
