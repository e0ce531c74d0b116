#include <iostream>
#include <stdexcept>

#include "knights_tour/check/hand_in.hpp"
#include "knights_tour/check/verdict.hpp"
#include "knights_tour/cli/commands.hpp"
#include "knights_tour/cli/messages.hpp"
#include "knights_tour/input/file.hpp"

namespace knights_tour {
namespace {

struct Totals {
    int ok = 0;
    int off_rule = 0;
    int invalid = 0;
    int files_not_checked = 0;

    [[nodiscard]] int runs() const { return ok + off_rule + invalid; }
};

/// Counts the grade, and gives its name.
const char* record(Grade grade, Totals& totals) {
    switch (grade) {
        case Grade::ok: ++totals.ok; return "ok";
        case Grade::off_rule: ++totals.off_rule; return "off-rule";
        case Grade::invalid: break;
    }
    ++totals.invalid;
    return "invalid";
}

Notation notation_for(const Run& run, const Text& text, Style style) {
    try {
        return {style, run.size};
    } catch (const std::invalid_argument& error) {
        throw InputError(text.name, run.line, error.what());
    }
}

void check_file(const std::string& path, Style style, Totals& totals) {
    const Text text = read_file(path, Tabs::kept);
    const HandIn hand_in = read_hand_in(text, std::nullopt);
    for (const Entry& entry : hand_in.entries) {
        const Run& run = entry.run;
        const Notation notation = notation_for(run, text, style);
        const Verdict verdict = judge(run, [&](Square square) { return notation.name(square); });
        std::cout << printable(text.name) << ':' << to_string(run.line) << ": "
                  << record(verdict.grade, totals) << ": " << verdict.details << '\n';
    }
    if (!hand_in.unread.empty())
        throw InputError(text.name, hand_in.unread.front(),
                         "these numbers seem meant as a run, but cannot be read as one; print rows "
                         "of equal length, with blanks between the numbers");
    if (hand_in.entries.empty())
        throw InputError(text.name,
                         "no run found; expected a grid of move numbers or a list of squares");
}

void print_totals(const Totals& totals) {
    std::cout << counted(totals.runs(), "run") << ": " << totals.ok << " ok, " << totals.off_rule
              << " off-rule, " << totals.invalid << " invalid";
    if (totals.files_not_checked > 0) {
        std::cout << "; " << counted(totals.files_not_checked, "file") << " not checked";
    }
    std::cout << '\n';
}

}  // namespace

ExitCode run_check(const Options& options) {
    Totals totals;
    for (const std::string& path : options.files) {
        try {
            check_file(path, options.style, totals);
        } catch (const InputError& error) {
            tell(error.what());
            ++totals.files_not_checked;
        }
    }
    if (totals.runs() > 1) print_totals(totals);
    if (totals.files_not_checked > 0) return ExitCode::error;
    return totals.ok == totals.runs() ? ExitCode::success : ExitCode::falls_short;
}

}  // namespace knights_tour
