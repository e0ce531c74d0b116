#include "knights_tour/search/survey.hpp"

namespace knights_tour {

Survey survey_starts(const Board& board, const Request& request) {
    Survey survey{NumberGrid(board.size())};
    for_each_square(board.size(), [&](Square start) {
        if (find_obstacle(board.size(), start, request)) return;
        const Tour tour = find_tour(board, start, request).tour;
        survey.lengths[start] = tour.length();
        survey.full += tour.is_full() ? 1 : 0;
        survey.closed += tour.is_closed() ? 1 : 0;
    });
    return survey;
}

}  // namespace knights_tour
