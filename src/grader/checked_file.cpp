#include "knights_tour/grader/checked_file.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <stdexcept>
#include <tuple>

#include "knights_tour/grader/find/find.hpp"
#include "knights_tour/grader/find/letters.hpp"
#include "knights_tour/grader/html.hpp"
#include "knights_tour/grader/paths.hpp"
#include "knights_tour/input/file.hpp"

namespace knights_tour {
namespace {

/// A verdict names squares as the run's own labels do, unless the teacher chose a notation.
Style style_for(const Run& run, const Settings& settings) {
    const bool lacks_letters = run.labels == Style::chess && run.size.cols > most_chess_columns;
    return settings.style.value_or(lacks_letters ? Style::zero : run.labels.value_or(Style::zero));
}

/// A handout may also show a broken run, and that is known by its numbers.
Digest digest_of_walk(const Finding& finding, const Verdict& verdict) {
    const Run& run = finding.run;
    std::string text = to_string(run.size) + ' ';
    if (verdict.walk) {
        const Tour& tour = verdict.walk->tour;
        text += std::to_string(tour.start().row) + ',' + std::to_string(tour.start().col);
        for (const Move move : tour.moves()) text += static_cast<char>('a' + place_of(move));
    } else {
        for (const int number : run.numbers.empty() ? finding.printed : run.numbers)
            text += std::to_string(number) + ' ';
    }
    return digest_of(text);
}

CheckedRun check_run(const Finding& finding, const Place& place, const Settings& settings) {
    const Run& run = finding.run;
    const Style style = style_for(run, settings);
    const Notation notation(style, run.size);
    Verdict verdict =
        judge(run, settings.size, [&](Square square) { return notation.name(square); });
    if (verdict.walk) verdict.details += finding.notes;
    const Digest walk = digest_of_walk(finding, verdict);
    return {run.line, run.size, style, std::move(verdict), walk, place};
}

/// Blackboard puts its text box, as HTML, into a receipt: "Lab_a_attempt_2026-10-01-10-11-12.txt".
bool is_page(const std::string& name) {
    constexpr std::array pages{"*.html", "*.htm", R"(*_*_2???-??-??-??-??-??.txt)"};
    return std::any_of(pages.begin(), pages.end(),
                       [&name](const char* pattern) { return name_matches(pattern, name); });
}

/// Gives `file` with what the text holds.
CheckedFile with_text_checked(CheckedFile file, const Text& text, const Settings& settings) {
    const auto note = [&](LineNumber line, const std::string& cause) {
        file.errors.emplace_back(InputError(text.name, line, cause).what());
    };
    PlaceFinder places(text.content,
                       is_source(file) ? PassageLength::in_source : PassageLength::elsewhere);
    for (Findings all = read_hand_in(text.content, settings.size); !all.empty(); all.pop_front()) {
        const Finding& finding = all.front();
        const Place place = places.place_of(finding.run.line, finding.last_line);
        try {
            finding.doubt.empty() ? file.runs.push_back(check_run(finding, place, settings))
                                  : note(finding.run.line, std::string(finding.doubt));
        } catch (const std::invalid_argument& error) {
            note(finding.run.line, error.what());
        }
    }
    if (file.runs.empty() && file.errors.empty()) file.content = Content::no_run;
    return file;
}

/// Numbers that are misread make no legal walk, so the reading with the most squares in legal walks
/// is the right one. Where there are none, it is the one that finds the most. Counts have no say,
/// or a false "<b>6</b>4 squares" would be read away.
CheckedFile with_page_checked(const CheckedFile& file, const Text& page, const Settings& settings) {
    const auto rank = [](const CheckedFile& one) {
        int squares = 0;
        for (const CheckedRun& run : one.runs)
            squares += run.verdict.walk ? run.verdict.walk->tour.length() : 0;
        return std::tuple(squares, one.runs.size(), one.errors.size());
    };
    std::optional<CheckedFile> best;
    for (std::string& reading : readings_of_page(page.content)) {
        CheckedFile checked = with_text_checked(file, {page.name, std::move(reading)}, settings);
        if (!best || rank(checked) > rank(*best)) best = std::move(checked);
    }
    return std::move(*best);
}

bool has_ending(const CheckedFile& file, std::string_view endings) {
    return is_one_of(endings, ending_of(file.own_name));
}

}  // namespace

Merit merit_of(const CheckedRun& run) {
    const Verdict& verdict = run.verdict;
    const bool is_legal = verdict.walk && verdict.grade != Grade::invalid;
    return {is_legal ? verdict.walk->tour.length() : 0, verdict.grade == Grade::ok};
}

bool is_document(const CheckedFile& file) {
    constexpr std::string_view documents =
        " .docx .doc .odt .pages .xlsx .xls .ods .pptx .pdf .rtf .zip .7z .rar .tar .gz .tgz ";
    return file.runs.empty() && has_ending(file, documents);
}

bool is_picture(const CheckedFile& file) {
    return file.runs.empty() &&
           has_ending(file, " .png .jpg .jpeg .gif .bmp .heic .webp .tif .tiff ");
}

bool is_source(const CheckedFile& file) {
    return has_ending(
        file,
        " .java .cpp .cc .cxx .c .py .ipynb .cs .js .ts .kt .swift .pas .vb .pde .rb .go .rs ");
}

CheckedFile check_file(const std::string& path, const Settings& settings) {
    CheckedFile file{printable(name_of_input(path)), last_name_in(path)};
    try {
        const Text text = read_file(path);
        file = is_page(file.own_name) ? with_page_checked(file, text, settings)
                                      : with_text_checked(file, text, settings);
    } catch (const InputError& error) {
        if (error.refusal == Refusal::empty) file.content = Content::no_run;
        if (error.refusal == Refusal::not_plain_text) file.content = Content::not_plain_text;
        file.errors.emplace_back(error.what());
    } catch (const std::bad_alloc&) {
        file.errors.push_back(file.name + ": out of memory");
    } catch (const std::exception& error) {
        file.errors.push_back(file.name + ": " + printable(error.what()));
    }
    if (is_document(file)) file.content = Content::not_plain_text;
    return file;
}

}  // namespace knights_tour
