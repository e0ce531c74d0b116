// What is not read in a class, and what the teacher is told of it.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "knights_tour/grader/platform.hpp"

namespace knights_tour {

/// No student wrote what is hidden, or what a system, an editor or a library left.
bool is_clutter(const std::string& name);

/// Before macOS 14, ".Dee.txt.icloud" stands in for a "Dee.txt" that is only in the cloud. This
/// gives the name that the Finder shows, which for any other file is its own.
std::string shown_name_of(const std::string& name);

/// Answers whether something is to be skipped, and remembers its answers for the notices.
class Skipper {
public:
    explicit Skipper(const std::vector<std::string>& patterns)
        : patterns_(patterns.begin(), patterns.end()), unmatched_(patterns_) {}

    /// Whether the name matches one of the teacher's patterns.
    bool is_excluded(const std::string& name);

    /// Whether the output or the messages are being written to this file.
    bool is_our_output(const std::string& path);

    /// These name each file that was taken for our output, and each pattern that matched nothing.
    [[nodiscard]] std::vector<std::string> notices() const;

private:
    std::set<std::string> patterns_;
    std::set<std::string> unmatched_;
    std::vector<FileId> output_ids_ = output_files();
    std::set<std::string> output_paths_;
};

}  // namespace knights_tour
