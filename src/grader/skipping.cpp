#include "knights_tour/grader/skipping.hpp"

#include <algorithm>

#include "knights_tour/grader/find/letters.hpp"
#include "knights_tour/grader/paths.hpp"
#include "knights_tour/input/error.hpp"

namespace knights_tour {

bool is_clutter(const std::string& name) {
    // Word makes "~$report.docx" while a file is open, and macOS keeps a folder's icon in "Icon\r".
    return name[0] == '.' || name.rfind("~$", 0) == 0 || name == "Icon\r" ||
           is_one_of(" __macosx thumbs.db desktop.ini node_modules site-packages ",
                     in_lower_case(name));
}

std::string shown_name_of(const std::string& name) {
    const bool is_stand_in = name[0] == '.' && name_matches(".?*.icloud", name);
    return is_stand_in ? std::string(without_ending(name).substr(1)) : name;
}

bool Skipper::is_excluded(const std::string& name) {
    bool has_match = false;
    for (const std::string& pattern : patterns_) {
        if (!name_matches(pattern, name)) continue;
        unmatched_.erase(pattern);
        has_match = true;
    }
    return has_match;
}

bool Skipper::is_our_output(const std::string& path) {
    if (output_ids_.empty()) return false;
    const FileId id = id_of(path);
    if (!is_known(id) || std::count(output_ids_.begin(), output_ids_.end(), id) == 0) return false;
    output_paths_.insert(path);
    return true;
}

// On macOS all empty files of a FAT stick have one number, so a hand-in may be taken for our
// output.
std::vector<std::string> Skipper::notices() const {
    std::vector<std::string> notices;
    for (const std::string& path : output_paths_)
        notices.push_back(printable(path) +
                          " was taken for this command's own output, so it was skipped");
    const auto is_beyond_z = [](char c) { return is_any_letter(c) && !is_letter(c); };
    for (const std::string& pattern : unmatched_) {
        notices.push_back("--exclude \"" + printable(pattern) + "\" matched nothing");
        if (std::any_of(pattern.begin(), pattern.end(), is_beyond_z))
            notices.back() += ". Write * in place of a letter that is not A to Z";
    }
    return notices;
}

}  // namespace knights_tour
