#pragma once

#include <string>

#include "knights_tour/input/error.hpp"
#include "knights_tour/input/text.hpp"

namespace knights_tour {

class MissingFile : public InputError {
public:
    using InputError::InputError;
};

inline constexpr const char* standard_input_name = "<stdin>";

/// Reads and decodes a file of up to 16 MiB, or standard input for "-". Throws InputError.
Text read_file(const std::string& path);
Text read_file(const std::string& path, Tabs tabs);

}  // namespace knights_tour
