#include "knights_tour/input/platform.hpp"

#include <iostream>

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <fcntl.h>
#include <io.h>
#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>

#include <cstdio>

namespace knights_tour {

Console::Console() : code_page_(GetConsoleOutputCP()) {
    _setmode(_fileno(stdin), _O_BINARY);  // as text, it would end at the first byte 0x1A
    SetConsoleOutputCP(CP_UTF8);
    std::ios::sync_with_stdio(false);
}

Console::~Console() { SetConsoleOutputCP(code_page_); }

// `argv` is in the system's code page, which has no letters for most of the world's names.
std::vector<std::string> arguments_of(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        const int size =
            WideCharToMultiByte(CP_UTF8, 0, wide[index], -1, nullptr, 0, nullptr, nullptr);
        std::vector<char> bytes(static_cast<std::size_t>(size) + 1);
        WideCharToMultiByte(CP_UTF8, 0, wide[index], -1, bytes.data(), size, nullptr, nullptr);
        arguments.emplace_back(bytes.data());
    }
    LocalFree(wide);
    return arguments;
}

}  // namespace knights_tour

#else

namespace knights_tour {

Console::Console() { std::ios::sync_with_stdio(false); }
Console::~Console() = default;

std::vector<std::string> arguments_of(int argc, char** argv) {
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

}  // namespace knights_tour

#endif
