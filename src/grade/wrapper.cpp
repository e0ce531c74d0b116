#include "wrapper.hpp"

#include <algorithm>

#include "../input/folders.hpp"
#include "knights_tour/input/error.hpp"

namespace knights_tour {
namespace {

std::optional<std::string> only_folder_among(const std::vector<Student>& students) {
    const auto has_folder = [](const Student& student) { return is_folder(student.name); };
    const auto first = std::find_if(students.begin(), students.end(), has_folder);
    if (first == students.end() || std::any_of(first + 1, students.end(), has_folder))
        return std::nullopt;
    return first->name;
}

}  // namespace

WrapperWatch::WrapperWatch(const Roster& roster) : class_(roster.folder) {
    // Where a site's names were grouped, the students are known to lie in the class itself.
    if (!roster.folder.empty() && roster.site.empty())
        wrapper_ = only_folder_among(roster.students);
}

void WrapperWatch::add(const Student& student, const CheckedHandIn& hand_in) {
    if (student.name != wrapper_ && has_run(hand_in.files)) wrapper_.reset();
}

std::optional<std::string> WrapperWatch::warning() const {
    if (!wrapper_) return std::nullopt;
    return printable(class_) +
           " holds only one folder, which is graded as one student. If that folder is the class, "
           "check " +
           printable(*wrapper_) + " instead";
}

}  // namespace knights_tour
