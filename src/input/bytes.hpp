#pragma once

#include <string>

namespace knights_tour {

/// What `read_file` reads, before it is decoded. Throws InputError.
std::string read_bytes(const std::string& path);

/// What messages call the file: its path, or the name of standard input for "-".
std::string name_of_input(const std::string& path);

}  // namespace knights_tour
