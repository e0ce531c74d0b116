// The console and the arguments, which need care on Windows and next to none elsewhere.
#pragma once

#include <string>
#include <vector>

namespace knights_tour {

/// While it lives, standard input is read as bytes and the console shows UTF-8. It also parts the
/// streams from those of C, which makes them faster.
class Console {
public:
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();  // NOLINT(performance-trivially-destructible): not on Windows

private:
    [[maybe_unused]] unsigned code_page_ = 0;
};

/// The arguments after the program's name, in UTF-8.
std::vector<std::string> arguments_of(int argc, char** argv);

}  // namespace knights_tour
