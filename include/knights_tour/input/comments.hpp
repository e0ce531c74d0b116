// The one place that knows how programming languages mark their comments.
#pragma once

#include <string>
#include <string_view>

namespace knights_tour {

/// Whether a comment is the first thing on the line.
bool starts_comment(std::string_view line);

/// Whether the text begins with a mark that opens or closes a comment.
bool is_at_comment_mark(std::string_view text);

/// Where a comment or a string of many lines opens or closes, or npos.
std::size_t find_block_mark(std::string_view line);

/// The text with blanks in place of its comments, so that everything else keeps its place.
std::string without_comments(std::string_view text);

}  // namespace knights_tour
