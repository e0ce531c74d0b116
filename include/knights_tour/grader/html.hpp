// A course site saves what a student pastes into its text box as a web page.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace knights_tour {

/// A page without its tags. A break ends a line, and so does a block such as <p>, <div> or <hr>,
/// where it opens and where it closes. Every other tag is a blank. This is no parser, so the text
/// of scripts and comments may stay too.
///
/// A page is read in several ways if it leaves open whether a tag parts two numbers, or whether a
/// line end parts two rows. No two readings are equal, and the likeliest comes first.
std::vector<std::string> readings_of_page(std::string_view page);

}  // namespace knights_tour
