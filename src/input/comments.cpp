#include "knights_tour/input/comments.hpp"

#include <algorithm>

namespace knights_tour {
namespace {

constexpr std::string_view block_start = "/*";
constexpr std::string_view block_end = "*/";

/// What ends the comment that `text` begins with, or nothing if it begins with none.
std::string_view comment_end(std::string_view text) {
    if (text.substr(0, 2) == block_start) return block_end;
    return !text.empty() && (text[0] == '#' || text[0] == '%' || text.substr(0, 2) == "//") ? "\n"
                                                                                            : "";
}

}  // namespace

bool starts_comment(std::string_view line) {
    return !comment_end(line.substr(std::min(line.find_first_not_of(' '), line.size()))).empty();
}

bool is_at_comment_mark(std::string_view text) {
    return !comment_end(text).empty() || text.substr(0, 2) == block_end;
}

std::string without_comments(std::string_view text) {
    std::string result(text);
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view end = comment_end(text.substr(at));
        if (end.empty()) {
            ++at;
            continue;
        }
        const std::size_t last =
            std::min(text.find(end, at + end.size()), text.size()) + end.size();
        for (; at < std::min(last, text.size()); ++at) result[at] = text[at] == '\n' ? '\n' : ' ';
    }
    return result;
}

}  // namespace knights_tour
