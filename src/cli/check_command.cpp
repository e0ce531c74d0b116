// Grading has four stages, which are in src/grader:
// 1. `reading` reads every file once. `find/` finds its runs, and `check/` judges them.
// 2. `students` decides who is who. `classes` opens folders, and `namesakes` joins loose files,
//    by their titles or their `stamps`.
// 3. `handouts` sets the teacher's runs aside, which it knows by their `places` and `sharing`.
// 4. `sheet` prints the rows, unless the runs get a line each here.

#include <iostream>
#include <optional>
#include <string>
#include <utility>

#include "knights_tour/cli/commands.hpp"
#include "knights_tour/cli/messages.hpp"
#include "knights_tour/grader/handouts.hpp"
#include "knights_tour/grader/namesakes.hpp"
#include "knights_tour/grader/platform.hpp"
#include "knights_tour/grader/sheet.hpp"
#include "knights_tour/grader/students.hpp"
#include "knights_tour/grader/unread.hpp"
#include "knights_tour/output/explanation.hpp"

namespace knights_tour {
namespace {

struct Totals {
    int ok = 0;
    int off_rule = 0;
    int invalid = 0;
    int files_not_checked = 0;

    [[nodiscard]] int runs() const { return ok + off_rule + invalid; }

    [[nodiscard]] ExitCode exit_code() const {
        if (files_not_checked > 0) return ExitCode::error;
        return ok == runs() ? ExitCode::success : ExitCode::falls_short;
    }

    void add(const CheckedFile& file) {
        for (const CheckedRun& run : file.runs) {
            const Grade grade = run.verdict.grade;
            ++(grade == Grade::ok ? ok : grade == Grade::off_rule ? off_rule : invalid);
        }
        files_not_checked += file.errors.empty() ? 0 : 1;
    }
};

void print_verdicts(const CheckedFile& file, const Options& options) {
    for (const CheckedRun& run : file.runs) {
        const Verdict& verdict = run.verdict;
        if (options.detail == Detail::explanation && verdict.walk) {
            print_explanation(std::cout, verdict.walk->tour, verdict.walk->first_number,
                              Notation(run.style, run.size));
        }
        std::cout << file.name << ':' << to_string(run.line) << ": " << to_string(verdict.grade)
                  << ": " << verdict.details << '\n';
    }
}

void print_totals(const Totals& totals) {
    std::cout << counted(totals.runs(), "run") << ": " << totals.ok << " ok, " << totals.off_rule
              << " off-rule, " << totals.invalid << " invalid";
    if (totals.files_not_checked > 0) {
        std::cout << "; " << counted(totals.files_not_checked, "file") << " not checked";
    }
    std::cout << '\n';
}

/// These come last, so that no other message pushes them off the screen. The list of joins may be
/// long, so it is the first of them.
void tell_decisions(const Roster& roster, const Skipper& skipper, ExitCode outcome) {
    for (const auto& notices :
         {notices_of_joins(roster.students), roster.notices, skipper.notices()}) {
        for (const std::string& notice : notices) tell(notice);
    }
    if (!roster.is_one_project) return;
    const std::string advice =
        ". To get a row for each entry, give the entries as arguments in place of their folder";
    tell(roster.students.front().name() + " was taken for one student's folder" +
         (outcome == ExitCode::success ? "" : advice));
}

}  // namespace

ExitCode run_check(const Options& options) {
    const Settings settings{options.size, options.style};
    Skipper skipper(options.excluded);
    FolderEntries entries = read_arguments(files_meant_by(options.files), settings, skipper);
    const bool has_lines = !is_sheet(options.format);
    const Roster roster =
        without_handouts(with_namesakes_joined(roster_of(std::move(entries), skipper)),
                         has_lines ? InArguments::judged : InArguments::set_aside);

    if (!has_lines) {
        keep_output_line_ends();
        print_sheet(std::cout, roster.students, options.size,
                    options.format == Format::excel ? Encoding::utf8_with_mark : Encoding::utf8);
    }
    Totals totals;
    for (const Student& student : roster.students) {
        if (!std::cout) return ExitCode::error;
        if (const std::optional<std::string> reason = why_unread(student)) {
            tell(student.name() + ": " + *reason);
            ++totals.files_not_checked;
        }
        for (const CheckedFile& file : student.files) {
            totals.add(file);
            if (has_lines) print_verdicts(file, options);
            for (const std::string& error : file.errors) tell(error);
        }
    }
    if (has_lines && totals.runs() > 1) print_totals(totals);
    tell_decisions(roster, skipper, totals.exit_code());
    return totals.exit_code();
}

}  // namespace knights_tour
