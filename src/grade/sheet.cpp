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

/// "; 2 invalid runs, the first at line 11", for the runs that `is_meant` picks. `more` follows the
/// noun, and a file is named unless it is the row's own.
template <typename Test>
std::string tally(const std::vector<PlacedRun>& runs, Test is_meant, std::string_view noun,
                  const std::string& more, const CheckedFile* own) {
    const auto picks = [&is_meant](PlacedRun one) { return is_meant(*one.run); };
    const auto first = std::find_if(runs.begin(), runs.end(), picks);
    if (first == runs.end()) return "";
    return "; " + counted(static_cast<int>(std::count_if(first, runs.end(), picks)), noun) + more +
           ", the first at line " + to_string(first->run->line) +
           (first->file == own ? "" : " of " + first->file->name);
}

/// What the best run would hide.
std::string runs_hidden_by(PlacedRun best, const std::vector<PlacedRun>& runs) {
    if (runs.size() == 1) return "";
    const auto is_off_rule = [best](const CheckedRun& run) {
        return best.run->report.verdict.grade == Grade::ok &&
               run.report.verdict.grade == Grade::off_rule;
    };
    const auto is_elsewhere = [](const CheckedRun& run) {
        return run.is_on_other_board && run.report.walk;
    };
    const auto is_invalid = [&](const CheckedRun& run) {
        return run.report.verdict.grade == Grade::invalid && !is_elsewhere(run);
    };
    return tally(runs, is_off_rule, "off-rule run", "", best.file) +
           tally(runs, is_elsewhere, "run", " on another board", best.file) +
           tally(runs, is_invalid, "invalid run", "", best.file);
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
                                runs_hidden_by({file, best}, runs);
    print_record(out_, {file->name, std::to_string(runs.size()), to_string(best->line),
                        std::string(to_string(report.verdict.grade)),
                        report.walk ? std::to_string(report.walk->tour.length()) : "",
                        to_string(best->size), std::string(report.cause), same_as, details});
}

}  // namespace knights_tour
