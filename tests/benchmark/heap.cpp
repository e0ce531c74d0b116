#include "benchmark/heap.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

/// Goes in front of each allocation.
struct alignas(std::max_align_t) Header {
    std::size_t bytes;
};

std::size_t in_use = 0;
std::size_t at_start = 0;
std::size_t most = 0;

}  // namespace

void heap::start_measuring() { most = at_start = in_use; }

std::size_t heap::peak() { return most - at_start; }

void* operator new(std::size_t bytes) {
    auto* header = static_cast<Header*>(std::malloc(sizeof(Header) + bytes));
    if (header == nullptr) throw std::bad_alloc();
    header->bytes = bytes;
    most = std::max(most, in_use += bytes);
    return header + 1;
}

void operator delete(void* memory) noexcept {
    if (memory == nullptr) return;
    Header* header = static_cast<Header*>(memory) - 1;
    in_use -= header->bytes;
    std::free(header);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept { operator delete(memory); }
