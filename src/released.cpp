// What the headers under include/ declare and the program itself does not call. Other programs may.

#include <utility>

#include "knights_tour/cli/program.hpp"

namespace knights_tour {

ExitCode print_tour(Knight knight, const Options& options) {
    Board untouched = knight.board();
    knight.tour().for_each_visit([&untouched](Square square) {
        untouched.mark_free(square);
        for (const Move move : all_moves) untouched.raise_accessibility(square, move);
    });
    const Result result = search_on(untouched, std::move(knight), options.request);
    return print_result(result, untouched, options);
}

}  // namespace knights_tour
