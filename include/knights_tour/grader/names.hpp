// A student has a name, and a tray has none. This reads what a file or a folder is called as a
// teacher does, who sees "Baren" in "Baren_run2.txt" and nobody in "Period 3" or "Late".
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace knights_tour {

/// Words and numbers, in lower case.
using Name = std::vector<std::string>;

/// Splits at signs, digits and camelCase, so "Ann's KTRun2 (1)" gives ann, kt, run, 2 and (1).
Name split_into_words(std::string_view text);

/// The words of the text that may be somebody's name. There are none in "Lab3_output". The words
/// in `besides` are left out too.
Name name_in(std::string_view text, const Name& besides = {});

/// What the folders of a path say besides common words. "Period 1" and "Period 2" differ in it,
/// while "Late" and "On time" do not.
Name period_of(std::string_view folders);

/// The number of the period in a name such as "period2_ann", or nothing.
std::string period_named_in(std::string_view text);

/// Whether the word is a number under three digits, which counts tries or periods and not people.
bool is_short_number(std::string_view word);

}  // namespace knights_tour
