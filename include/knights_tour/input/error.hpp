// The errors of reading a file, and the words that their messages are made of.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace knights_tour {

/// Lines count from 1.
enum class LineNumber : int {};

std::string to_string(LineNumber line);

/// A file that cannot be used. The message names the file, the line if there is one, and the cause.
class InputError : public std::runtime_error {
public:
    InputError(std::string_view file, const std::string& cause);
    InputError(std::string_view file, LineNumber line, const std::string& cause);
};

class MissingFile : public InputError {
public:
    using InputError::InputError;
};

/// These two say only that a file is no hand-in, as most files in a student's folder are not.
class EmptyFile : public InputError {
public:
    using InputError::InputError;
};

class NotPlainText : public InputError {
public:
    using InputError::InputError;
};

/// A user's text with everything that could steer a terminal escaped.
std::string printable(std::string_view text);

/// A user's text shortened, escaped and in quotes.
std::string excerpt(std::string_view text);

/// "1 row", "2 rows".
std::string counted(int count, std::string_view noun);

}  // namespace knights_tour
