#include "knights_tour/grader/sheet.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "knights_tour/grader/check/likeness.hpp"
#include "knights_tour/grader/namesakes.hpp"
#include "knights_tour/grader/unread.hpp"

namespace knights_tour {
namespace {

/// A formula begins with = + - or @. Some spreadsheets take their full-width forms too.
bool is_formula(std::string_view cell) {
    constexpr std::array<std::string_view, 8> openings{
        "=", "+", "-", "@", "\xEF\xBC\x9D", "\xEF\xBC\x8B", "\xEF\xBC\x8D", "\xEF\xBC\xA0"};
    cell.remove_prefix(std::min(cell.find_first_not_of(" \""), cell.size()));
    return std::any_of(openings.begin(), openings.end(), [cell](std::string_view sign) {
        return cell.substr(0, sign.size()) == sign;
    });
}

/// A spreadsheet runs a formula even in quotes, but not after an apostrophe. Some begin a new cell
/// at each semicolon, in spite of the quotes.
std::string csv_field(const std::string& field) {
    std::string text;
    for (std::size_t begin = 0, end = 0; begin < field.size(); begin = end) {
        end = std::min(field.find(';', begin), field.size() - 1) + 1;
        const std::string cell = field.substr(begin, end - begin);
        if (is_formula(cell)) text += '\'';
        text += cell;
    }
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

/// Boards are known here by their names, such as "8x8".
using Boards = std::set<std::string>;

/// The board that most students have a run on. Of several, it is the lab's, or else all of them.
Boards usual_boards(const std::vector<Student>& students) {
    std::map<std::string, int> users;
    int most = 0;
    for (const Student& student : students) {
        Boards own;
        for (const PlacedRun placed : student.runs()) own.insert(to_string(placed.run->size));
        for (const std::string& board : own) most = std::max(most, ++users[board]);
    }
    Boards boards;
    for (const auto& [board, count] : users) {
        if (count == most) boards.insert(board);
    }
    const std::string labs = to_string(lab_size);
    return boards.count(labs) > 0 ? Boards{labs} : boards;
}

/// Why there is no run, and the first error of each file. The row has its own `name` already.
std::string errors_of(const Student& student, const std::string& name) {
    std::string text = why_unread(student).value_or("");
    for (const CheckedFile& file : student.files) {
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

/// What the best run would hide. `board` is the one that the row is about.
std::string runs_hidden_by(PlacedRun best, const std::vector<PlacedRun>& runs, Size board) {
    if (runs.size() == 1) return "";
    const auto is_elsewhere = [board](const CheckedRun& run) {
        return run.size != board && run.verdict.walk;
    };
    const auto is_off_rule = [&](const CheckedRun& run) {
        return best.run->verdict.grade == Grade::ok && run.verdict.grade == Grade::off_rule &&
               !is_elsewhere(run);
    };
    const auto is_invalid = [&](const CheckedRun& run) {
        return run.verdict.grade == Grade::invalid && !is_elsewhere(run);
    };
    return tally(runs, is_off_rule, "off-rule run", "", best.file) +
           tally(runs, is_elsewhere, "run", " on another board", best.file) +
           tally(runs, is_invalid, "invalid run", "", best.file);
}

/// Says if the row's run may be a handout's, or if a better one was taken for one.
std::string doubts_of_handouts(const Student& student, const CheckedRun& best) {
    std::string doubts;
    if (best.author == Author::perhaps_teacher)
        doubts = "; it may be the teacher's sample, as others have it in the same place";
    if (student.handout && student.handout->merit > merit_of(best))
        doubts += "; a better run was set aside: " + student.handout->account;
    return doubts;
}

class RowPrinter {
public:
    RowPrinter(std::ostream& out, const std::vector<Student>& students,
               std::optional<Size> required)
        : out_(out),
          required_(required),
          boards_(required ? Boards{to_string(*required)} : usual_boards(students)) {}

    void print_row(const Student& student) {
        const std::vector<PlacedRun> runs = student.runs();
        const std::string name = student.name();
        if (runs.empty())
            return print_record(out_, {name, "0", "", "unread", "", "", "", "",
                                       errors_of(student, name) + joined_parts_of(student)});

        const auto [file, best] = best_of(runs);
        const Verdict& verdict = best->verdict;
        const std::string errors = errors_of(student, file->name);
        const std::string details =
            verdict.details + (errors.empty() ? "" : "; not checked: " + errors) +
            runs_hidden_by({file, best}, runs, required_.value_or(best->size)) +
            (verdict.grade == Grade::ok ? "" : files_to_open(student)) +
            doubts_of_handouts(student, *best) + joined_parts_of(student);
        print_record(out_,
                     {file->name, std::to_string(runs.size()), to_string(best->line),
                      std::string(to_string(verdict.grade)),
                      verdict.walk ? std::to_string(verdict.walk->tour.length()) : "",
                      to_string(best->size), std::string(verdict.cause),
                      verdict.walk ? earlier_file_with(verdict.walk->tour, *file) : "", details});
    }

private:
    /// A test on a small board must not hide the run on the class's. Of equals, the first is taken.
    [[nodiscard]] PlacedRun best_of(const std::vector<PlacedRun>& runs) const {
        const auto rank = [this](const CheckedRun& run) {
            return std::pair(boards_.count(to_string(run.size)), merit_of(run));
        };
        return *std::max_element(runs.begin(), runs.end(), [&rank](PlacedRun a, PlacedRun b) {
            return rank(*a.run) < rank(*b.run);
        });
    }

    std::string earlier_file_with(const Tour& tour, const CheckedFile& file) {
        const auto [first, is_new] = first_with_walk_.emplace(likeness_of(tour), &file);
        return is_new ? "" : first->second->name;
    }

    std::ostream& out_;
    std::optional<Size> required_;
    Boards boards_;
    std::unordered_map<std::string, const CheckedFile*> first_with_walk_;
};

}  // namespace

void print_sheet(std::ostream& out, const std::vector<Student>& students,
                 std::optional<Size> required, Encoding encoding) {
    if (encoding == Encoding::utf8_with_mark) out << "\xEF\xBB\xBF";
    print_record(out, {"file", "runs", "line", "verdict", "visited", "board", "cause", "same_as",
                       "details"});
    RowPrinter printer(out, students, required);
    for (const Student& student : students) printer.print_row(student);
}

}  // namespace knights_tour
