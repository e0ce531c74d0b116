#include "checked_file.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <new>
#include <stdexcept>
#include <utility>

#include "../find/find.hpp"
#include "../input/folders.hpp"
#include "../input/html.hpp"
#include "../input/refusals.hpp"
#include "knights_tour/input/file.hpp"

namespace knights_tour {
namespace {

/// The advice for a run that names its squares otherwise than `style` does; else nothing.
std::string notation_advice(const Entry& entry, Style style) {
    const auto advice = [&](Style own, const char* name) {
        const char* form = entry.form == Form::list ? "list" : "grid's labels";
        return own == style ? "" : "; --notation " + std::string(name) + " matches the " + form;
    };
    switch (entry.labels) {
        case Labels::from_zero: return advice(Style::zero, "zero");
        case Labels::from_one: return advice(Style::one, "one");
        case Labels::chess: return advice(Style::chess, "chess");
        case Labels::unknown: break;
    }
    return "";
}

/// A handout may also show a broken run, and that is known by its numbers.
Digest digest_of(const Run& run, const Report& report) {
    std::string text = to_string(run.size) + ' ';
    if (report.walk) {
        const Tour& tour = report.walk->tour;
        text += std::to_string(tour.start().row) + ',' + std::to_string(tour.start().col);
        for (const Move move : tour.moves()) text += static_cast<char>('a' + place_of(move));
    } else {
        for (const int number : run.numbers) text += std::to_string(number) + ' ';
    }
    return Digest{std::hash<std::string>{}(text)};
}

CheckedRun check_run(const Finding& finding, const Settings& settings) {
    const Entry& entry = finding.entry;
    const Notation notation(settings.style, entry.run.size);
    bool names_squares = false;
    Report report = report_on(entry, settings.size, [&](Square square) {
        names_squares = true;
        return notation.name(square);
    });
    if (names_squares) report.verdict.details += notation_advice(entry, settings.style);
    if (report.walk) report.verdict.details += finding.notes;
    const Size size = entry.run.size;
    const Digest digest = digest_of(entry.run, report);
    return {entry.run.line, size, std::move(report), size != settings.size.value_or(size), digest};
}

/// Blackboard puts its text box, as HTML, into a receipt whose name ends in ".txt".
bool is_page(const std::string& path) {
    constexpr std::array pages{"*.html", "*.htm", R"(*_attempt_????-??-??-??-??-??.txt)"};
    return std::any_of(pages.begin(), pages.end(),
                       [&path](const char* pattern) { return name_matches(pattern, path); });
}

Text text_in(const std::string& path) {
    Text text = read_file(path, Tabs::kept);
    if (is_page(path)) text.content = text_shown_by(text.content);
    return text;
}

void check_text(const Text& text, const Settings& settings, CheckedFile& file) {
    const auto note = [&](LineNumber line, const std::string& cause) {
        file.errors.emplace_back(InputError(text.name, line, cause).what());
    };
    for (Findings all = read_hand_in(text.content, settings.size); !all.empty(); all.pop_front()) {
        const Finding& finding = all.front();
        try {
            finding.doubt.empty() ? file.runs.push_back(check_run(finding, settings))
                                  : note(finding.entry.run.line, std::string(finding.doubt));
        } catch (const std::invalid_argument& error) {
            note(finding.entry.run.line, error.what());
        }
    }
    if (file.runs.empty() && file.errors.empty()) {
        file.content = Content::no_run;
        throw InputError(text.name,
                         "no run found; expected a grid of move numbers or a list of squares");
    }
}

}  // namespace

bool has_run(const std::vector<CheckedFile>& files) {
    return std::any_of(files.begin(), files.end(),
                       [](const CheckedFile& file) { return !file.runs.empty(); });
}

CheckedFile check_file(const std::string& path, const Settings& settings) {
    CheckedFile file{printable(name_of_input(path)), {}, {}};
    try {
        check_text(text_in(path), settings, file);
    } catch (const InputError& error) {
        if (dynamic_cast<const EmptyFile*>(&error) != nullptr) file.content = Content::no_run;
        if (dynamic_cast<const NotPlainText*>(&error) != nullptr)
            file.content = Content::not_plain_text;
        file.errors.emplace_back(error.what());
    } catch (const std::bad_alloc&) {
        file.errors.push_back(file.name + ": out of memory");
    } catch (const std::exception& error) {
        file.errors.push_back(file.name + ": " + printable(error.what()));
    }
    return file;
}

}  // namespace knights_tour
