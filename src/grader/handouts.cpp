// A sample run that comes back with every hand-in would give each student a good row.
//
// Honest students often share a walk, so sharing alone proves nothing. A shared run is one walk
// below one heading. It is a handout's if it shows two of three signs:
// 1. It is common: at least half of the students with a run have it.
// 2. It is quoted: most of its holders have it below a heading in a file that is no plain output.
// 3. It is spare: most of its holders also have a run that fewer students share.

#include "knights_tour/grader/handouts.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "knights_tour/grader/find/letters.hpp"

namespace knights_tour {
namespace {

/// Two students may be partners, so it takes three to show a sign.
constexpr int fewest_holders = 3;

/// A team hands in one run and no other, so such a run takes more holders than a team has.
constexpr int fewest_holders_without_other_run = 5;

/// Whether the copies of a shared run must lie in files of one name.
enum class Scope { one_name, any_name };

struct Shared {
    int holders = 0;
    int quoting = 0;         ///< So many holders show the second sign,
    int with_other_run = 0;  ///< and so many the third.
};

bool is_most(int some, int holders) { return some >= fewest_holders && 2 * some > holders; }

/// Who shares what in the whole class, before anything is set aside.
class SharedRuns {
public:
    SharedRuns(const std::vector<Student>& students, Scope scope) : scope_(scope) {
        for (const Student& student : students) count_holder(student);
        for (const Student& student : students) count_other_runs(student);
    }

    [[nodiscard]] const Shared& of(const CheckedFile& file, const CheckedRun& run) const {
        return runs_.at(key_of(file, run));
    }

    [[nodiscard]] bool is_handout(const CheckedFile& file, const CheckedRun& run) const {
        const Shared& shared = of(file, run);
        if (shared.with_other_run == 0 && shared.holders < fewest_holders_without_other_run)
            return false;
        return first_signs_of(shared) + (is_most(shared.with_other_run, shared.holders) ? 1 : 0) >=
               2;
    }

private:
    /// A walk, its heading, and the name of its file if that matters.
    using Key = std::tuple<Digest, Digest, std::string>;

    [[nodiscard]] Key key_of(const CheckedFile& file, const CheckedRun& run) const {
        return {run.walk, run.heading,
                scope_ == Scope::one_name ? in_lower_case(file.own_name) : ""};
    }

    /// How many of the first two signs a run shows.
    [[nodiscard]] int first_signs_of(const Shared& shared) const {
        const bool is_common = 2 * shared.holders >= students_with_run_;
        return (is_common ? 1 : 0) + (is_most(shared.quoting, shared.holders) ? 1 : 0);
    }

    /// Each run of the student once, and whether they quote it.
    [[nodiscard]] std::map<Key, bool> runs_of(const Student& student) const {
        std::map<Key, bool> runs;
        for (const CheckedFile& file : student.files) {
            for (const CheckedRun& run : file.runs) {
                bool& quotes = runs[key_of(file, run)];
                quotes = quotes || (run.heading != Digest::of_nothing && !is_plain_output(file));
            }
        }
        return runs;
    }

    void count_holder(const Student& student) {
        std::set<Digest> walks;
        for (const auto& [key, quotes] : runs_of(student)) {
            Shared& shared = runs_[key];
            ++shared.holders;
            shared.quoting += quotes ? 1 : 0;
            walks.insert(std::get<0>(key));
        }
        for (const Digest walk : walks) ++holders_of_walk_[walk];
        students_with_run_ += walks.empty() ? 0 : 1;
    }

    /// Where everyone holds a run, their programs may all print the sample's walk. A less shared
    /// copy of it is then another run, unless that copy looks like a handout itself.
    void count_other_runs(const Student& student) {
        const std::map<Key, bool> held = runs_of(student);
        int rarest_walk = students_with_run_;
        std::set<Digest> own_copies;
        for (const auto& [key, quotes] : held) {
            const Shared& shared = runs_.at(key);
            rarest_walk = std::min(rarest_walk, holders_of_walk_.at(std::get<0>(key)));
            if (shared.holders < students_with_run_ && first_signs_of(shared) < 2)
                own_copies.insert(std::get<0>(key));
        }
        for (const auto& [key, quotes] : held) {
            Shared& shared = runs_.at(key);
            const bool has_own_copy =
                shared.holders == students_with_run_ && own_copies.count(std::get<0>(key)) > 0;
            shared.with_other_run += rarest_walk < shared.holders || has_own_copy ? 1 : 0;
        }
    }

    Scope scope_;
    std::map<Key, Shared> runs_;
    std::map<Digest, int> holders_of_walk_;
    int students_with_run_ = 0;
};

/// Takes the handouts' runs from one student after another.
class HandoutRemover {
public:
    explicit HandoutRemover(Roster& roster)
        : by_name_(roster.students, Scope::one_name),
          by_any_name_(roster.students, Scope::any_name),
          notices_(roster.notices) {}

    void remove_from(Student& student) {
        std::set<Digest> given_up;
        for (const CheckedFile& file : student.files) {
            for (const CheckedRun& run : file.runs) {
                if (by_name_.is_handout(file, run)) given_up.insert(run.walk);
            }
        }
        std::optional<std::pair<int, bool>> best;
        for (CheckedFile& file : student.files) {
            // A student who sent the sample back, and has it in "run.txt" too, has matched it.
            const auto is_own = [&](const CheckedRun& run) {
                const bool is_match = is_plain_output(file) && given_up.count(run.walk) > 0;
                return !by_name_.is_handout(file, run) &&
                       (is_match || !by_any_name_.is_handout(file, run));
            };
            const auto first = std::stable_partition(file.runs.begin(), file.runs.end(), is_own);
            for (auto run = first; run != file.runs.end(); ++run) {
                announce(file, *run);
                if (best >= merit_of(*run)) continue;
                best = merit_of(*run);
                student.handout = describe(file, *run) + "; if it were theirs, it would be " +
                                  std::string(to_string(run->verdict.grade)) + ": " +
                                  run->verdict.details;
            }
            file.runs.erase(first, file.runs.end());
        }
    }

private:
    [[nodiscard]] std::string describe(const CheckedFile& file, const CheckedRun& run) const {
        return "the run at line " + to_string(run.line) + " of " + file.name + ", which " +
               std::to_string(by_any_name_.of(file, run).holders) +
               " students share, was taken for a handout's";
    }

    /// A handout is named once, by its first copy, however many runs it shows.
    void announce(const CheckedFile& file, const CheckedRun& run) {
        if (!announced_runs_.emplace(run.walk, run.heading).second) return;
        if (!announced_files_.insert(&file).second) return;
        notices_.push_back(describe(file, run) +
                           " and set aside. To have a copy judged, give its file as an argument");
    }

    SharedRuns by_name_;
    SharedRuns by_any_name_;
    std::vector<std::string>& notices_;
    std::set<std::pair<Digest, Digest>> announced_runs_;
    std::set<const CheckedFile*> announced_files_;
};

}  // namespace

Roster without_handouts(Roster roster) {
    HandoutRemover remover(roster);
    for (Student& student : roster.students) {
        if (student.kind != HandInKind::argument_file) remover.remove_from(student);
    }
    return roster;
}

}  // namespace knights_tour
