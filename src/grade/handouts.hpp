// A handout with a sample run, left in every folder, would give each student a good row.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "checked_hand_in.hpp"

namespace knights_tour {

/// Watches for a file with a run that most students have. It only warns, because students' own runs
/// can be equal too.
class HandoutWatch {
public:
    void add(const CheckedHandIn& hand_in);

    /// One for each such file, with the --exclude that skips it.
    [[nodiscard]] std::vector<std::string> warnings() const;

private:
    int students_ = 0;
    std::multimap<Digest, std::string> copies_;  ///< The pattern of each student's copy of a file.
};

}  // namespace knights_tour
