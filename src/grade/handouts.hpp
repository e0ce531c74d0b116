// A handout with a sample run, left in every folder, would give each student a good row.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "checked_hand_in.hpp"

namespace knights_tour {

/// Watches for a walk that most students have in a file of the same name. The rest of that file may
/// differ, as students add their names to it. This only warns, because students' own runs can be
/// equal too.
class HandoutWatch {
public:
    void add(const CheckedHandIn& hand_in);

    /// There is one for each such name. Its last words, "add --exclude PATTERN", are released,
    /// and users' scripts may rely on them.
    [[nodiscard]] std::vector<std::string> warnings() const;

private:
    /// A file's shortest own name in lower case, and a walk in that file.
    using Key = std::pair<std::string, Digest>;

    struct Copies {
        OwnNames names;  ///< Each of these would skip every copy.
        int students = 0;
    };

    int students_ = 0;
    std::map<Key, Copies> copies_;
};

}  // namespace knights_tour
