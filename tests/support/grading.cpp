#include "support/grading.hpp"

#include <iomanip>
#include <sstream>

namespace support {
namespace {

std::string take_field(std::istream& row) {
    std::string field;
    if (row.peek() == '"') {
        row >> std::quoted(field);
        row.ignore();
    } else {
        std::getline(row, field, ',');
    }
    return field;
}

}  // namespace

std::string good_run() { return project_file("data/run-output.txt"); }
std::string short_run() { return project_file("tests/samples/runs/dead-end.txt"); }

std::string tour_number(int number) {
    const int start = number + 1;
    return run("access.txt " + std::to_string(start / 8) + ' ' + std::to_string(start % 8)).out;
}

void make_class(const std::vector<std::string>& names, const std::string& run_text) {
    std::filesystem::remove_all(scratch_folder() / "who");
    for (const std::string& name : names)
        write_scratch_file("who/" + name,
                           name.find("run") == std::string::npos ? "text" : run_text);
}

std::string rows_of_class(const std::vector<std::string>& names, const std::string& run_text) {
    make_class(names, run_text);
    return replaced(column_of(grade("who"), Column::file), "who/", "");
}

std::string runs_of_class(const std::vector<std::string>& names) {
    make_class(names);
    return column_of(grade("who"), Column::runs);
}

Outcome grade(const std::string& arguments) {
    return run("--check --size 8 --format csv " + arguments);
}

std::string column_of(const Outcome& outcome, Column column) {
    std::string fields;
    const auto rows = lines_of(outcome.out);
    for (std::size_t at = 1; at < rows.size(); ++at) {
        std::istringstream row(rows[at]);
        for (int skipped = 0; skipped < static_cast<int>(column); ++skipped) take_field(row);
        fields.append(at > 1 ? "; " : "").append(take_field(row));
    }
    return fields;
}

}  // namespace support
