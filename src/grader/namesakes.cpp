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
#include "knights_tour/grader/stamps.hpp"

namespace knights_tour {
namespace {

/// A folder has none.
std::string ending_of_hand_in(const Student& hand_in) {
    return hand_in.kind == HandInKind::file ? ending_of(hand_in.files.front().own_name) : "";
}

/// Counts in how many names each word is.
class WordCount {
public:
    void add(const Name& name) {
        ++names_;
        for (const std::string& word : std::set(name.words.begin(), name.words.end()))
            ++holders_[word];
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
/// give to files of one kind, as in "ann_Springer.java" and "ann_Lauf.txt". But in a small side
/// folder, most entries may be one student's: "Makeups/Chen.java" and "Makeups/Chen.txt".
WordList words_of_the_course(const HandIns& hand_ins) {
    constexpr int fewest_names_of_one_kind = 3;
    constexpr int fewest_entries_in_side_folder = 5;
    WordCount entries;
    std::map<std::string, std::set<Name>> names_by_ending;
    for (const Student* hand_in : hand_ins) {
        const Name name = name_in(hand_in->title());
        entries.add(name);
        if (hand_in->kind == HandInKind::file)
            names_by_ending[ending_of_hand_in(*hand_in)].insert(name);
    }
    std::set<std::string> words;
    const bool is_aside = is_named_for_late_work(last_name_in(folder_of(hand_ins.front()->path)));
    entries.add_usual_words_to(words, is_aside ? fewest_entries_in_side_folder : 1);
    for (const auto& [ending, names] : names_by_ending) {
        WordCount of_one_kind;
        for (const Name& name : names) of_one_kind.add(name);
        of_one_kind.add_usual_words_to(words, fewest_names_of_one_kind);
    }
    return {words.begin(), words.end()};
}

/// Namesakes, by a mark in their titles that may tell them apart. Some may have no mark.
using Sorting = std::map<std::string, HandIns>;

template <typename Mark>
Sorting sorted_by(const HandIns& namesakes, Mark mark_of) {
    Sorting sorting;
    for (Student* one : namesakes) sorting[mark_of(*one)].push_back(one);
    return sorting;
}

bool has_one_mark(const Sorting& sorting) { return sorting.size() - sorting.count("") == 1; }

/// Two students hand in the same kinds of file, while the parts of one student's work differ.
bool differ_in_kind(const Sorting& sorting) {
    std::map<std::string, std::string> mark_by_ending;
    for (const auto& [mark, hand_ins] : sorting) {
        for (const Student* one : hand_ins) {
            if (mark_by_ending.emplace(ending_of_hand_in(*one), mark).first->second != mark)
                return false;
        }
    }
    return true;
}

bool has_one_program(const Sorting& sorting) {
    const auto has_source = [](const Student* one) {
        return std::any_of(one->files.begin(), one->files.end(), is_source);
    };
    return std::count_if(sorting.begin(), sorting.end(), [&](const auto& marked) {
               return std::any_of(marked.second.begin(), marked.second.end(), has_source);
           }) == 1;
}

/// "ann_p3.txt" and "ann_p4.txt" are two students', but "ann.java" and "ann_p3.txt" are one's.
Sorting by_period(const HandIns& namesakes) {
    const Sorting sorting =
        sorted_by(namesakes, [](const Student& one) { return period_in(one.title()); });
    return has_one_mark(sorting) && differ_in_kind(sorting) ? Sorting{{"", namesakes}} : sorting;
}

/// "Khan.java" and "Khan output (1).txt" are one student's. But "Chess.java" and "Chess (1).java"
/// may be all that two students' files are called.
Sorting by_copy(const HandIns& namesakes) {
    const Sorting sorting =
        sorted_by(namesakes, [](const Student& one) { return name_in(one.title()).copy; });
    return differ_in_kind(sorting) || has_one_program(sorting) ? Sorting{{"", namesakes}} : sorting;
}

/// Folders are one student's only if they are spelled alike. If "Ann/" and "ann_final/" are two
/// students', nothing tells whose "ann.txt" is.
Sorting by_spelling(const HandIns& namesakes) {
    const Sorting sorting = sorted_by(namesakes, [](const Student& one) {
        return one.kind == HandInKind::folder ? one.title() : "";
    });
    return has_one_mark(sorting) ? Sorting{{"", namesakes}} : sorting;
}

/// The first part gets the files of all, and the others are left without a path.
void join(const HandIns& parts) {
    if (parts.size() == 1) return;
    Student joined{parts.front()->path, HandInKind::group};
    for (Student* part : parts) {
        joined.parts.push_back({printable(std::exchange(part->path, "")), part->files.size()});
        joined.has_skipped = joined.has_skipped || part->has_skipped;
        for (CheckedFile& file : std::exchange(part->files, {})) joined.add(std::move(file));
    }
    *parts.front() = std::move(joined);
}

void join_namesakes_among(const HandIns& hand_ins) {
    const WordList course = words_of_the_course(hand_ins);
    const Persons stamped = persons_by_stamp(hand_ins, course);
    const auto person_of = [&](const Student& one) {
        const auto found = stamped.find(&one);
        return found != stamped.end() ? found->second : person_in(one.title(), course);
    };
    for (const auto& [person, namesakes] : sorted_by(hand_ins, person_of)) {
        if (person.empty() || namesakes.size() == 1) continue;
        for (const auto& [period, of_period] : by_period(namesakes)) {
            for (const auto& [copy, of_copy] : by_copy(of_period)) {
                for (const auto& [spelling, parts] : by_spelling(of_copy)) join(parts);
            }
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
    // "Period 1/ann" and "Period 2/ann" are two students, but "Late/ann" and "On time/ann" are one.
    std::map<WordList, HandIns> classes;
    for (Student& student : students) {
        if (student.kind == HandInKind::file || student.kind == HandInKind::folder)
            classes[uncommon_words_in(folder_of(student.path))].push_back(&student);
    }
    for (const auto& [folders, hand_ins] : classes) join_namesakes_among(hand_ins);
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
