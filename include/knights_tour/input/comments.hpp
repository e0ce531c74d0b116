// How programming languages mark their comments.
#pragma once

#include <string>
#include <string_view>

namespace knights_tour {

/// Whether a comment is the first thing on the line.
bool starts_comment(std::string_view line);

/// Whether the text begins with a mark that opens or closes a comment.
bool is_at_comment_mark(std::string_view text);

/// The text with blanks in place of its comments, so that everything else keeps its place.
std::string without_comments(std::string_view text);

}  // namespace knights_tour
