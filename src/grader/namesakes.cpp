// "Baren_run2.txt" and "baren KnightsTour.java" are one student's, and so is a folder "Baren/". Two
// students may have one name too, so the row names all that was joined.

#include "knights_tour/grader/namesakes.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "knights_tour/grader/names.hpp"
#include "knights_tour/grader/paths.hpp"
#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

using HandIns = std::vector<Student*>;

std::string title_of(const Student& hand_in) {
    const std::string name = last_name_in(hand_in.path);
    return hand_in.kind == HandInKind::file ? std::string(without_ending(name)) : name;
}

/// Counts in how many names each word is.
class WordCount {
public:
    void add(const Name& name) {
        ++names_;
        for (const std::string& word : std::set(name.begin(), name.end())) ++holders_[word];
    }

    /// Adds the words that more than half of the names have, and `fewest` at least.
    void add_usual_words_to(std::set<std::string>& words, int fewest) const {
        for (const auto& [word, holders] : holders_) {
            if (2 * holders > names_ && holders >= fewest) words.insert(word);
        }
    }

private:
    int names_ = 0;
    std::map<std::string, int> holders_;
};

/// A word that most entries have, such as "CS101", is the course's. So is one that most students
/// give to files of one kind, as in "ann_Springer.java" and "ann_Lauf.txt".
Name words_of_the_course(const HandIns& period) {
    constexpr int fewest_names_of_one_kind = 3;
    WordCount entries;
    std::map<std::string, std::set<Name>> names_by_ending;
    for (const Student* hand_in : period) {
        const Name name = name_in(title_of(*hand_in));
        entries.add(name);
        if (hand_in->kind == HandInKind::file)
            names_by_ending[ending_of(last_name_in(hand_in->path))].insert(name);
    }
    std::set<std::string> words;
    entries.add_usual_words_to(words, 1);
    for (const auto& [ending, names] : names_by_ending) {
        WordCount of_one_kind;
        for (const Name& name : names) of_one_kind.add(name);
        of_one_kind.add_usual_words_to(words, fewest_names_of_one_kind);
    }
    return {words.begin(), words.end()};
}

/// The name as one word, so that "AnnLee" is "annlee". It is empty if it is too slight to be a
/// person's, as "2" and "(1)" are.
std::string person_in(const std::string& title, const Name& course) {
    const auto is_telling = [](const std::string& word) {
        return word[0] != '(' && !is_short_number(word);
    };
    const Name name = name_in(title, course);
    if (std::none_of(name.begin(), name.end(), is_telling)) return "";
    std::string person = period_named_in(title) + '/';
    for (const std::string& word : name) person += is_digit(word[0]) ? ' ' + word : word;
    return person;
}

/// Folders are one student's only if they are spelled alike. If "Ann/" and "ann_final/" are two
/// students', nothing tells whose "ann.txt" is.
std::map<std::string, HandIns> students_among(const HandIns& namesakes) {
    std::map<std::string, HandIns> by_spelling;
    for (Student* one : namesakes)
        by_spelling[one->kind == HandInKind::folder ? title_of(*one) : ""].push_back(one);
    const bool has_one_spelling = by_spelling.size() - by_spelling.count("") == 1;
    return has_one_spelling ? std::map<std::string, HandIns>{{"", namesakes}} : by_spelling;
}

/// The first part gets the files of all, and the others are left without a path.
void join(const HandIns& parts) {
    Student joined{parts.front()->path, HandInKind::group};
    for (Student* part : parts) {
        joined.parts.push_back({printable(std::exchange(part->path, "")), part->files.size()});
        joined.has_skipped = joined.has_skipped || part->has_skipped;
        for (CheckedFile& file : std::exchange(part->files, {})) joined.add(std::move(file));
    }
    *parts.front() = std::move(joined);
}

void join_namesakes_in(const HandIns& period) {
    const Name course = words_of_the_course(period);
    std::map<std::string, HandIns> by_person;
    for (Student* one : period) by_person[person_in(title_of(*one), course)].push_back(one);
    for (const auto& [person, namesakes] : by_person) {
        if (person.empty() || namesakes.size() == 1) continue;
        for (const auto& [spelling, parts] : students_among(namesakes)) {
            if (parts.size() > 1) join(parts);
        }
    }
}

std::string list_of(const std::vector<Part>& parts) {
    std::string list;
    for (const Part& part : parts) list += (list.empty() ? "" : ", ") + part.name;
    return list;
}

int parts_with_runs_of(const Student& student) {
    const auto has_runs = [](const CheckedFile& file) { return !file.runs.empty(); };
    int with_runs = 0;
    auto end = student.files.begin();
    for (const Part& part : student.parts) {
        const auto begin = std::exchange(end, end + static_cast<std::ptrdiff_t>(part.files));
        with_runs += std::any_of(begin, end, has_runs) ? 1 : 0;
    }
    return with_runs;
}

}  // namespace

Roster with_namesakes_joined(Roster roster) {
    std::vector<Student>& students = roster.students;
    std::map<Name, HandIns> periods;
    for (Student& student : students) {
        if (student.kind == HandInKind::file || student.kind == HandInKind::folder)
            periods[period_of(folder_of(student.path))].push_back(&student);
    }
    for (const auto& [period, hand_ins] : periods) join_namesakes_in(hand_ins);
    const auto is_absorbed = [](const Student& one) {
        return one.path.empty() && one.files.empty();
    };
    students.erase(std::remove_if(students.begin(), students.end(), is_absorbed), students.end());
    return roster;
}

std::vector<std::string> notices_of_joins(const std::vector<Student>& students) {
    std::string lines;
    int routine = 0;
    for (const Student& student : students) {
        if (parts_with_runs_of(student) > 1) {
            lines += "\n  " + list_of(student.parts);
        } else if (!student.parts.empty()) {
            ++routine;
        }
    }
    std::vector<std::string> notices;
    if (!lines.empty())
        notices.push_back(
            "each line below was joined into one student by name, though several of its parts have "
            "runs. To part them, rename one, or give the files as arguments." +
            lines);
    if (routine > 0)
        notices.push_back("the files of " +
                          counted(routine, lines.empty() ? "student" : "more student") +
                          " were joined by name. Each row of the sheet names its parts");
    return notices;
}

std::string joined_parts_of(const Student& student) {
    return student.parts.empty() ? "" : "; joined: " + list_of(student.parts);
}

}  // namespace knights_tour
