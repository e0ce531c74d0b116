#include <iostream>
#include <optional>
#include <string>
#include <vector>

#include "../grade/handouts.hpp"
#include "../grade/sheet.hpp"
#include "../grade/wrapper.hpp"
#include "../input/platform.hpp"
#include "formats.hpp"
#include "knights_tour/cli/commands.hpp"
#include "knights_tour/cli/messages.hpp"
#include "knights_tour/output/explanation.hpp"

namespace knights_tour {
namespace {

struct Totals {
    int ok = 0;
    int off_rule = 0;
    int invalid = 0;
    int files_not_checked = 0;

    [[nodiscard]] int runs() const { return ok + off_rule + invalid; }

    void add(const CheckedFile& file) {
        for (const CheckedRun& run : file.runs) {
            const Grade grade = run.report.verdict.grade;
            ++(grade == Grade::ok ? ok : grade == Grade::off_rule ? off_rule : invalid);
        }
        files_not_checked += file.errors.empty() ? 0 : 1;
    }
};

void print_verdicts(const CheckedFile& file, const Options& options) {
    for (const CheckedRun& run : file.runs) {
        const Report& report = run.report;
        if (options.detail == Detail::explanation && report.walk) {
            print_explanation(std::cout, report.walk->tour, report.walk->first_number,
                              Notation(options.style, run.size));
        }
        std::cout << file.name << ':' << to_string(run.line) << ": "
                  << to_string(report.verdict.grade) << ": " << report.verdict.details << '\n';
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

/// These come last, so that no other message pushes them off the screen.
void print_warnings(const Settings& settings, const WrapperWatch& wrapper,
                    const HandoutWatch& handouts) {
    for (const std::string& pattern : settings.excluded) {
        if (pattern.find('/') == std::string::npos) continue;
        tell("warning: --exclude takes a name without a slash, so " + excerpt(pattern) +
             " skips nothing");
    }
    if (const auto warning = wrapper.warning()) tell("warning: " + *warning);
    for (const std::string& warning : handouts.warnings()) tell("warning: " + warning);
}

}  // namespace

ExitCode run_check(const Options& options) {
    const Settings settings{options.size, options.style, options.excluded};
    std::optional<GradeSheet> sheet;
    const Roster roster = roster_of(options.files, settings);
    if (is_sheet(options.format)) {
        keep_output_line_ends();
        const bool is_for_excel = options.format == Format::excel;
        sheet.emplace(std::cout, is_for_excel ? Encoding::utf8_with_mark : Encoding::utf8);
    }
    Totals totals;
    WrapperWatch wrapper(roster);
    HandoutWatch handouts;
    for (const Student& student : roster.students) {
        if (!std::cout) return ExitCode::error;
        const CheckedHandIn hand_in = check_hand_in(student, settings);
        wrapper.add(student, hand_in);
        handouts.add(hand_in);
        if (sheet) sheet->add(hand_in);
        for (const CheckedFile& file : hand_in.files) {
            totals.add(file);
            if (!sheet) print_verdicts(file, options);
            for (const std::string& error : file.errors) tell(error);
        }
    }
    if (!sheet && totals.runs() > 1) print_totals(totals);
    if (const auto notice = grouping_notice(roster)) tell(*notice);
    print_warnings(settings, wrapper, handouts);
    if (totals.files_not_checked > 0) return ExitCode::error;
    return totals.ok == totals.runs() ? ExitCode::success : ExitCode::falls_short;
}

}  // namespace knights_tour
