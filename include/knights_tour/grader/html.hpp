// A course site saves what a student pastes into its text box as a web page.
#pragma once

#include <string>
#include <string_view>

namespace knights_tour {

/// A page without its tags. A break ends a line, and so does a block such as <p>, <div> or <hr>,
/// where it opens and where it closes. Every other tag is a blank. The page's own line ends stay,
/// as they must in a <pre>. This is no parser, so the text of scripts and comments may stay too.
std::string text_shown_by(std::string_view page);

}  // namespace knights_tour
