// A handout is the same run in the same place. Honest students often share a walk, so sharing alone
// proves nothing. The place must be one of three:
// 1. It is labelled, as "Sample run:" is.
// 2. It is the same passage or sentence, word for word.
// 3. It is the same file, which most students have beside a run of their own.

#include "knights_tour/grader/handouts.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "knights_tour/grader/find/letters.hpp"
#include "knights_tour/grader/paths.hpp"
#include "knights_tour/grader/sharing.hpp"

namespace knights_tour {
namespace {

/// Two students may be partners, so without a label it takes three to show a handout.
constexpr int fewest_holders = 3;

/// A team hands in one run and no other, so such a run takes more holders than a team has.
constexpr int fewest_holders_without_other_run = 5;

/// A few students write their own run over the sample. Far more leave it as it is.
constexpr int holders_for_each_owner = 3;

/// "expected.txt" and "examples/1.txt" label all their runs. Java's "org/example/" does not.
void add_labels_of_files(Student& student) {
    for (CheckedFile& file : student.files) {
        if (file.runs.empty()) continue;
        const std::string folder =
            is_source(file) ? "" : last_name_in(folder_of(file.path_in_hand_in));
        if (label_in(file.own_name + ' ' + folder) == Label::none) continue;
        for (CheckedRun& run : file.runs) run.place.label = Label::sample;
    }
}

/// A walk, and the heading above it.
using Showing = std::pair<Digest, Digest>;

Showing showing_of(const CheckedRun& run) { return {run.walk, run.place.heading}; }

/// The first two cases, in which the words above a run tell that it is a handout's.
class QuotedHandouts {
public:
    explicit QuotedHandouts(const std::vector<Student>& students) : sharing_(students) {
        for (const Student& student : students) {
            for (const auto [file, run] : student.runs()) {
                if (is_labelled(*run))
                    labelled_[showing_of(*run)].insert(in_lower_case(file->own_name));
            }
        }
    }

    [[nodiscard]] int holders_of(const CheckedRun& run) const {
        return sharing_.holders_of(run.walk);
    }

    /// A sample below "Output:" cannot be told from the run of a set start beside a free one.
    [[nodiscard]] bool may_be_sample(const CheckedRun& run) const {
        return is_shared_below_label(run) || is_kept_below(Heading::brief, run);
    }

    /// A student who sent a labelled sample back, and has its like elsewhere, has matched it.
    [[nodiscard]] std::set<const CheckedRun*> runs_of(const Student& student) const {
        const std::vector<PlacedRun> runs = student.runs();
        std::set<Showing> sent_back;
        for (const auto [file, run] : runs) {
            if (is_labelled(*run)) sent_back.insert(showing_of(*run));
        }
        std::set<const CheckedRun*> handouts;
        for (const auto [file, run] : runs) {
            const bool is_match = sent_back.count(showing_of(*run)) > 0;
            if (is_labelled(*run) ||
                (!is_match &&
                 (is_in_passage(*run) || is_below_sentence(*run) || has_lost_label(*file, *run))))
                handouts.insert(run);
        }
        return handouts;
    }

    /// Students cut a long sample at different points, so that few have its later runs. What
    /// follows two of a handout's runs in their place is therefore the handout's too, unless
    /// students differ in it. Then they have pasted their own runs there, which they may share.
    void settle_rest_of_places(const std::vector<CheckedRun>& runs,
                               std::set<const CheckedRun*>& handouts) const {
        for (std::size_t at = 2; at < runs.size(); ++at) {
            const CheckedRun& run = runs[at];
            if (run.place.line != runs[at - 2].place.line ||
                handouts.count(&runs[at - 2]) + handouts.count(&runs[at - 1]) < 2)
                continue;
            const auto [same, others] = sharing_.followers_of(runs[at - 1], run);
            if (same >= holders_for_each_owner * others) {
                handouts.insert(&run);
            } else if (!most_have_rarer_walk(sharing_.below_same_line(run))) {
                handouts.erase(&run);
            }
        }
    }

private:
    static bool most_have_rarer_walk(Holders holders) {
        return 2 * holders.with_rarer_walk > holders.count;
    }

    /// A line below which some have only their own runs is a place for students' runs, and those
    /// who share a walk there share it honestly.
    static bool is_students_place(int owners, Holders holders) {
        return owners > 0 &&
               !(most_have_rarer_walk(holders) && holders.count >= holders_for_each_owner * owners);
    }

    [[nodiscard]] bool is_shared_below_label(const CheckedRun& run) const {
        return run.place.label != Label::none && sharing_.below_same_line(run).count > 1;
    }

    [[nodiscard]] bool is_labelled(const CheckedRun& run) const {
        return is_shared_below_label(run) &&
               !is_students_place(sharing_.owners_beside(run).alone, sharing_.below_same_line(run));
    }

    [[nodiscard]] bool is_in_passage(const CheckedRun& run) const {
        if (run.place.kind == Heading::request) return false;
        const Holders holders = sharing_.in_same_passage(run);
        // Below a brief heading, the passage stands in for the sentence that three holders need.
        const bool are_three_enough =
            run.place.kind == Heading::brief && most_have_rarer_walk(holders);
        return holders.count >=
                   (are_three_enough ? fewest_holders : fewest_holders_without_other_run) &&
               !is_students_place(sharing_.owners_beside(run).in_pairs, holders);
    }

    /// In a starter, the student's name may stand right above "Print the board like this:".
    [[nodiscard]] bool is_below_sentence(const CheckedRun& run) const {
        return is_kept_below(Heading::sentence, run);
    }

    /// Whether students keep the run below one heading of this kind, and have their own elsewhere.
    [[nodiscard]] bool is_kept_below(Heading kind, const CheckedRun& run) const {
        if (run.place.kind != kind) return false;
        const Holders holders = sharing_.below_same_line(run);
        return holders.count >= fewest_holders && most_have_rarer_walk(holders) &&
               !is_students_place(sharing_.owners_beside(run).in_one_place, holders);
    }

    /// A student may delete "An example" and leave "Here is the tour:". But where all print
    /// "Output:" above their runs, only a file of the handout's name is a copy of it.
    [[nodiscard]] bool has_lost_label(const CheckedFile& file, const CheckedRun& run) const {
        const auto files = labelled_.find(showing_of(run));
        if (files == labelled_.end() || run.place.heading == Digest::of_nothing) return false;
        const int copies = sharing_.below_same_line(run).count;
        const int owners_with_copy = copies < fewest_holders ? copies : 0;
        return sharing_.owners_beside(run).in_pairs <= owners_with_copy ||
               files->second.count(in_lower_case(file.own_name)) > 0;
    }

    Sharing sharing_;
    std::map<Showing, std::set<std::string>> labelled_;  ///< The names of the files that have each.
};

/// The third case, in which a file such as "demo.txt" has nothing but the run.
class HandoutFiles {
public:
    HandoutFiles(const std::vector<Student>& students, const QuotedHandouts& quoted) {
        for (const Student& student : students) count_files(student);
        for (const Student& student : students) count_other_walks(student, quoted);
    }

    [[nodiscard]] bool has(const CheckedFile& file) const {
        const FilesOfOneName& files = files_.at(in_lower_case(file.own_name));
        return is_widespread(files) && 2 * files.with_other_walk > files.holders;
    }

private:
    /// The files of one name that have runs.
    struct FilesOfOneName {
        std::multiset<Digest> walks;  ///< This is empty if the files differ in them.
        int holders = 0;
        int with_other_walk = 0;
    };

    [[nodiscard]] bool is_widespread(const FilesOfOneName& files) const {
        return !files.walks.empty() && files.holders >= fewest_holders &&
               2 * files.holders > students_with_run_;
    }

    void count_files(const Student& student) {
        std::set<FilesOfOneName*> held;
        for (const CheckedFile& file : student.files) {
            if (file.runs.empty()) continue;
            std::multiset<Digest> walks;
            for (const CheckedRun& run : file.runs) walks.insert(run.walk);
            FilesOfOneName& files =
                files_.emplace(in_lower_case(file.own_name), FilesOfOneName{walks}).first->second;
            if (files.walks != walks) files.walks.clear();
            held.insert(&files);
        }
        for (FilesOfOneName* files : held) ++files->holders;
        students_with_run_ += held.empty() ? 0 : 1;
    }

    /// The other walk must be likelier to be the student's own. So it is no quoted handout's, and
    /// its file is rarer: a class may all have the same "run1.txt" and "run2.txt".
    void count_other_walks(const Student& student, const QuotedHandouts& quoted) {
        const std::set<const CheckedRun*> handouts = quoted.runs_of(student);
        std::set<FilesOfOneName*> widespread;
        std::set<std::pair<int, Digest>> walks;  // Those in the rarest files come first.
        for (const auto [file, run] : student.runs()) {
            FilesOfOneName& files = files_.at(in_lower_case(file->own_name));
            if (is_widespread(files)) widespread.insert(&files);
            if (handouts.count(run) == 0)
                walks.emplace(is_widespread(files) ? files.holders : 0, run->walk);
        }
        for (FilesOfOneName* files : widespread) {
            const auto other = std::find_if(walks.begin(), walks.end(), [files](const auto& walk) {
                return files->walks.find(walk.second) == files->walks.end();
            });
            files->with_other_walk += other != walks.end() && other->first < files->holders ? 1 : 0;
        }
    }

    std::map<std::string, FilesOfOneName> files_;
    int students_with_run_ = 0;
};

/// Takes the handouts' runs from one student after another.
class HandoutRemover {
public:
    explicit HandoutRemover(Roster& roster)
        : quoted_(roster.students), files_(roster.students, quoted_), notices_(roster.notices) {}

    void remove_from(Student& student) {
        std::set<const CheckedRun*> handouts = quoted_.runs_of(student);
        for (CheckedFile& file : student.files) {
            if (file.runs.empty()) continue;
            quoted_.settle_rest_of_places(file.runs, handouts);
            const bool is_handout = files_.has(file);
            std::vector<CheckedRun> own;
            for (CheckedRun& run : file.runs) {
                if (is_handout || handouts.erase(&run) > 0) {
                    set_aside(file, run, student);
                } else {
                    if (quoted_.may_be_sample(run)) run.author = Author::perhaps_teacher;
                    own.push_back(std::move(run));
                }
            }
            file.runs = std::move(own);
        }
    }

private:
    void set_aside(const CheckedFile& file, const CheckedRun& run, Student& student) {
        const int holders = quoted_.holders_of(run);
        const std::string decision =
            "the run at line " + to_string(run.line) + " of " + file.name +
            (holders > 1 ? ", which " + std::to_string(holders) + " students share," : "") +
            " was taken for a handout's";
        // A handout is named once, by its first copy, however many runs it shows.
        if (announced_runs_.insert(showing_of(run)).second && announced_files_.insert(&file).second)
            notices_.push_back(decision +
                               " and set aside. To have a copy judged, give its file alone, or as "
                               "an argument without --format");
        if (student.handout && student.handout->merit >= merit_of(run)) return;
        student.handout = {merit_of(run), decision + "; if it were theirs, it would be " +
                                              std::string(to_string(run.verdict.grade)) + ": " +
                                              run.verdict.details};
    }

    QuotedHandouts quoted_;
    HandoutFiles files_;
    std::vector<std::string>& notices_;
    std::set<Showing> announced_runs_;
    std::set<const CheckedFile*> announced_files_;
};

}  // namespace

Roster without_handouts(Roster roster, InArguments in_arguments) {
    for (Student& student : roster.students) add_labels_of_files(student);
    HandoutRemover remover(roster);
    for (Student& student : roster.students) {
        if (student.kind != HandInKind::argument_file || in_arguments == InArguments::set_aside)
            remover.remove_from(student);
    }
    return roster;
}

}  // namespace knights_tour
