// Counts the bytes in use on the heap, by replacing new and delete.
#pragma once

#include <cstddef>

namespace heap {

void start_measuring();

/// The most bytes in use at once since then, beyond those in use then.
std::size_t peak();

}  // namespace heap
