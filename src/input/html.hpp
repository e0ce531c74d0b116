// A course site saves what a student pastes into its text box as a web page.
#pragma once

#include <string>
#include <string_view>

namespace knights_tour {

/// The text that a page shows. A break, and the end of a paragraph, div or table row, end a line;
/// every other tag is a blank. The page's own line ends stay, as they must in a <pre>.
std::string text_shown_by(std::string_view page);

}  // namespace knights_tour
