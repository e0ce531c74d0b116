// Unzipping often puts one more folder around a class. All its students would then share one row.
#pragma once

#include <optional>
#include <string>

#include "checked_hand_in.hpp"
#include "students.hpp"

namespace knights_tour {

/// Watches for a class with just one folder, and with no run beside that folder. Other files, such
/// as the archive or the sheet, may lie there.
class WrapperWatch {
public:
    explicit WrapperWatch(const Roster& roster);

    void add(const Student& student, const CheckedHandIn& hand_in);

    /// Its last words, "check FOLDER instead", are released, and users' scripts may rely on them.
    [[nodiscard]] std::optional<std::string> warning() const;

private:
    std::string class_;
    std::optional<std::string> wrapper_;  ///< The one folder, until a run is found beside it.
};

}  // namespace knights_tour
