// The errors of reading a file, and the words that their messages are made of.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace knights_tour {

/// Lines count from 1.
enum class LineNumber : int {};

std::string to_string(LineNumber line);

/// These refusals are told apart, because they call for other advice or are no error in a folder.
enum class Refusal { missing, empty, not_plain_text, other };

/// A file that cannot be used. The message names the file, the line if there is one, and the cause.
struct InputError : std::runtime_error {
    InputError(std::string_view file, const std::string& cause, Refusal kind = Refusal::other);
    InputError(std::string_view file, LineNumber line, const std::string& cause);

    Refusal refusal;
};

/// A user's text with everything that could steer a terminal escaped.
std::string printable(std::string_view text);

/// A user's text shortened, escaped and in quotes.
std::string excerpt(std::string_view text);

/// "1 row", "2 rows".
std::string counted(int count, std::string_view noun);

}  // namespace knights_tour
