#include "knights_tour/grader/sharing.hpp"

#include <algorithm>
#include <climits>
#include <set>

namespace knights_tour {
namespace {

std::set<Digest> walks_of(const Student& student) {
    std::set<Digest> walks;
    for (const PlacedRun placed : student.runs()) walks.insert(placed.run->walk);
    return walks;
}

}  // namespace

Sharing::Sharing(const std::vector<Student>& students) {
    for (const Student& student : students) {
        for (const Digest walk : walks_of(student)) ++holders_of_walk_[walk];
        for (const CheckedFile& file : student.files) count_followers(file.runs);
    }
    for (const Student& student : students) count_copies(student);
    for (const Student& student : students) count_owner(student);
}

Holders Sharing::below_same_line(const CheckedRun& run) const {
    return copies_.at(copy_of(run, By::heading));
}

Holders Sharing::in_same_passage(const CheckedRun& run) const {
    const bool has_passage = run.place.passage != Digest::of_nothing;
    return has_passage ? copies_.at(copy_of(run, By::passage)) : Holders{};
}

Owners Sharing::owners_beside(const CheckedRun& run) const {
    return owners_.at({run.place.heading, run.place.label});
}

Followers Sharing::followers_of(const CheckedRun& run, const CheckedRun& next) const {
    const Copy copy = copy_of(run, By::heading);
    const int same = followed_by_walk_.at({copy, next.walk});
    return {same, followed_.at(copy) - same};
}

Sharing::Copy Sharing::copy_of(const CheckedRun& run, By by) {
    return {run.walk, by == By::heading ? run.place.heading : run.place.passage, run.place.label,
            by};
}

void Sharing::count_copies(const Student& student) {
    std::set<Copy> held;
    int rarest = INT_MAX;
    for (const auto [file, run] : student.runs()) {
        held.insert(copy_of(*run, By::heading));
        if (run->place.passage != Digest::of_nothing) held.insert(copy_of(*run, By::passage));
        rarest = std::min(rarest, holders_of_walk_.at(run->walk));
    }
    for (const Copy& copy : held) {
        Holders& holders = copies_[copy];
        ++holders.count;
        holders.with_rarer_walk += rarest < holders_of_walk_.at(std::get<0>(copy)) ? 1 : 0;
    }
}

void Sharing::count_owner(const Student& student) {
    // Each copy of a line has the number of holders of the most shared walk below it.
    std::map<Line, std::map<std::pair<const CheckedFile*, LineNumber>, int>> most_holders;
    for (const auto [file, run] : student.runs()) {
        int& most = most_holders[{run->place.heading, run->place.label}][{file, run->place.line}];
        most = std::max(most, below_same_line(*run).count);
    }
    for (const auto& [line, places] : most_holders) {
        const auto [least, most] = std::minmax_element(
            places.begin(), places.end(), [](auto a, auto b) { return a.second < b.second; });
        Owners& owners = owners_[line];
        owners.alone += most->second == 1 ? 1 : 0;
        owners.in_pairs += most->second <= 2 ? 1 : 0;
        owners.in_one_place += least->second <= 2 ? 1 : 0;
    }
}

void Sharing::count_followers(const std::vector<CheckedRun>& runs) {
    for (std::size_t at = 1; at < runs.size(); ++at) {
        if (runs[at].place.line != runs[at - 1].place.line) continue;
        const Copy copy = copy_of(runs[at - 1], By::heading);
        ++followed_[copy];
        ++followed_by_walk_[{copy, runs[at].walk}];
    }
}

}  // namespace knights_tour
