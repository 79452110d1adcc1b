#include "render/search/square_numbers.hpp"

namespace mazestack {

SquareNumbers::SquareNumbers(const Maze& maze, SearchChoice choice, const Script* script, Kind kind,
                             const Progress& progress)
    : size_(maze.size()), numbers_(size_.area()) {
    AnySearch search(maze, choice.algorithm, choice.order);
    for (int visits = 0; !isAtEnd(search, script);) {
        runTo(search, script, search.stepNumber() + 1);
        if (search.visitedCount() == visits) {
            continue;
        }
        const Square square = search.lastStep().square;
        const auto parent = search.parentOf(square);
        ++visits;
        numbers_[size_.indexOf(square)] = kind == Kind::Visit ? visits
                                          : parent            ? of(*parent) + 1
                                                              : 0;
        if (visits % 4096 == 0 && progress &&
            !progress(visits / static_cast<double>(size_.area()))) {
            return;
        }
    }
}

} // namespace mazestack
