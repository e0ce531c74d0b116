// Counts who has which run in which place, for the whole class, before anything is set aside.
#pragma once

#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "knights_tour/grader/students.hpp"

namespace knights_tour {

/// The students who have one walk in one place.
struct Holders {
    int count = 0;
    int with_rarer_walk = 0;  ///< So many of them also have a walk that fewer students have.
};

/// The students who have nothing below a line but runs of their own.
struct Owners {
    int alone = 0;     ///< Nobody else has their walks there.
    int in_pairs = 0;  ///< One other student at most has each of their walks there.
    /// These have such walks below one copy of the line at least. They may have a shared walk below
    /// another, since a program prints its heading anew for each trial.
    int in_one_place = 0;
};

/// What stands right below one run, in all the copies of its place.
struct Followers {
    int same = 0;  ///< So many copies go on with the walk that was asked about.
    int others = 0;
};

class Sharing {
public:
    explicit Sharing(const std::vector<Student>& students);

    [[nodiscard]] int holders_of(Digest walk) const { return holders_of_walk_.at(walk); }

    // In these three, labelled and unlabelled runs count apart.
    [[nodiscard]] Holders below_same_line(const CheckedRun& run) const;
    [[nodiscard]] Holders in_same_passage(const CheckedRun& run) const;
    [[nodiscard]] Owners owners_beside(const CheckedRun& run) const;

    /// `next` must stand right below `run`, with no words between them.
    [[nodiscard]] Followers followers_of(const CheckedRun& run, const CheckedRun& next) const;

private:
    /// A place is known in two ways.
    enum class By : char { heading, passage };
    using Line = std::pair<Digest, Label>;
    using Copy = std::tuple<Digest, Digest, Label, By>;  ///< The walk comes first.

    static Copy copy_of(const CheckedRun& run, By by);
    void count_copies(const Student& student);
    void count_owner(const Student& student);
    void count_followers(const std::vector<CheckedRun>& runs);

    std::map<Digest, int> holders_of_walk_;
    std::map<Copy, Holders> copies_;
    std::map<Line, Owners> owners_;
    std::map<Copy, int> followed_;
    std::map<std::pair<Copy, Digest>, int> followed_by_walk_;
};

}  // namespace knights_tour
