#pragma once

#include <string>

#include "knights_tour/input/text.hpp"

namespace knights_tour {

/// What messages call the file: its path, or the name of standard input for "-".
std::string name_of_input(const std::string& path);

/// Reads and decodes a file of up to 16 MiB, or standard input for "-". Throws InputError.
Text read_file(const std::string& path);

}  // namespace knights_tour
