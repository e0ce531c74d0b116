// A hand-in is a file, or a folder with every file below it.
#pragma once

#include <string>
#include <vector>

#include "checked_file.hpp"

namespace knights_tour {

struct CheckedHandIn {
    std::string name;  ///< Safe to print.
    /// Of a folder, only those that hold a run or may; if none holds one, the folder comes first.
    std::vector<CheckedFile> files;
};

/// A folder that is the only argument is a class, and each thing in it is a hand-in.
std::vector<std::string> hand_ins_meant_by(const std::vector<std::string>& arguments);

/// Does not throw: no hand-in's failure may stop the others.
CheckedHandIn check_hand_in(const std::string& path, const Settings& settings);

}  // namespace knights_tour
