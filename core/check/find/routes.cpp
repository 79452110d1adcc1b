// Which lists and directions are certainly the program's path.

#include "check/find/find.hpp"

namespace mazestack::check {
namespace {

using Squares = std::span<const Square>;

/// Whether the squares can be a path when they are put in another order.
bool isPathInAnyOrder(const Maze& maze, Squares squares) {
    const std::set<Square> all(squares.begin(), squares.end());
    const auto hasItsNeighbours = [&](Square square) {
        const auto isNext = [&](Direction way) {
            return all.contains(square + way) && areJoined(maze, square, square + way);
        };
        return std::ranges::count_if(allDirections, isNext) >= (isEnd(maze, square) ? 1 : 2);
    };
    return all.size() == squares.size() && all.contains(maze.start()) &&
           std::ranges::any_of(all, [&](Square one) { return isFinish(maze, one); }) &&
           std::ranges::all_of(all, hasItsNeighbours);
}

/// Whether the squares are the corners of a path, with the straight parts left out.
bool areCornersOfAPath(const Maze& maze, Squares squares) {
    Square at = squares[0];
    std::optional<Direction> lastWay;
    for (const Square corner : squares.subspan(1)) {
        const auto way = directionBetween({0, 0}, {std::clamp(corner.col - at.col, -1, 1),
                                                   std::clamp(corner.row - at.row, -1, 1)});
        while (way && at != corner && areJoined(maze, at, at + *way)) {
            at = at + *way;
        }
        if (at != corner || std::exchange(lastWay, way) == way) {
            return false;
        }
    }
    return isEnd(maze, squares.front()) && isEnd(maze, squares.back());
}

/// Whether the moves lead from the start to a finish when the directions have other meanings, or
/// are two cells long. A program may count from another corner, or count only a maze's rooms.
bool hasShapeOfAPath(const Maze& maze, Squares squares) {
    const auto arrives = [&](DirectionOrder meanings, int stride) {
        std::vector<Square> path{maze.start()};
        for (std::size_t at = 1; at < squares.size(); ++at) {
            const auto move = directionBetween(squares[at - 1], squares[at]);
            if (!move || !maze.size().contains(path.back())) {
                return false;
            }
            for (int step = 0; step < stride; ++step) {
                path.push_back(path.back() + meanings.begin()[static_cast<int>(*move)]);
            }
        }
        return isFinish(maze, path.back()) && legalLength(maze, path) == path.size();
    };
    return std::ranges::any_of(DirectionOrder::all(), [&](DirectionOrder meanings) {
        return arrives(meanings, 1) || (maze.model() == Model::Cells && arrives(meanings, 2));
    });
}

/// Whether a route that is no path as it stands may be one in the terms of another course.
bool isPathInOtherTerms(const Maze& maze, std::vector<Square> squares) {
    for (const bool rowFirst : {false, true}) {
        for (const int origin : {0, 1, -1}) {
            std::vector<Square> read = squares;
            std::ranges::for_each(
                read, [&](Square& one) { one = Numbering{rowFirst, origin}.read(one); });
            const std::size_t legal = legalLength(maze, read);
            const bool isPathAndOtherText = legal > 0 && legal < read.size() &&
                                            maze.isFinish(read[legal - 1]) &&
                                            !directionBetween(read[legal - 1], read[legal]);
            if (isPathAndOtherText || isPathInAnyOrder(maze, read) ||
                areCornersOfAPath(maze, read)) {
                return true;
            }
        }
    }
    const bool fitsForwards = hasShapeOfAPath(maze, squares);
    std::ranges::reverse(squares);
    return fitsForwards || hasShapeOfAPath(maze, squares);
}

bool isCertain(const Maze& maze, const Route& route, const Forms& known) {
    const Squares squares = route.squares;
    if (!known.empty()) {
        return known.contains(route.form) && isMostlyAWalk(squares);
    }
    // A list that does not have both ends may be only the first few steps.
    const bool hasBothEnds =
        squares[0] == maze.start() && squares.size() > 2 &&
        std::ranges::any_of(squares, [&](Square s) { return isFinish(maze, s); });
    return route.isPlain && (isEnd(maze, squares.front()) || isEnd(maze, squares.back())) &&
           (hasBothEnds || route.standsAlone) && isMostlyAWalk(squares) &&
           !isPathInOtherTerms(maze, route.squares);
}

} // namespace

bool isMostlyAWalk(Squares squares) {
    std::set<Square> seen{squares[0]};
    std::size_t breaks = 0;
    for (std::size_t at = 1; at < squares.size(); ++at) {
        const Square square = squares[at];
        const auto isSeen = [&](Direction way) { return seen.contains(square + way); };
        const bool grows = seen.insert(square).second && std::ranges::any_of(allDirections, isSeen);
        breaks += grows || directionBetween(squares[at - 1], square) ? 0 : 1;
    }
    return 4 * breaks <= squares.size();
}

std::size_t legalLength(const Maze& maze, Squares squares) {
    std::set<Square> seen;
    for (Square last = maze.start(); const Square square : squares) {
        const bool follows =
            seen.empty() ? square == last : !maze.isFinish(last) && areJoined(maze, last, square);
        if (!follows || !seen.insert(square).second) {
            break;
        }
        last = square;
    }
    return seen.size();
}

void findRoutes(Prose prose, const Maze& maze, const Forms& known, Heartbeat& heartbeat,
                const TakeRoute& take) {
    const TakeRoute complete = [&](Route route) {
        std::vector<Square>& squares = route.squares;
        heartbeat.beat(64 * squares.size());
        route.wasBackwards = squares.front() != maze.start() &&
                             (squares.back() == maze.start() || isFinish(maze, squares.front()));
        if (route.wasBackwards) {
            std::ranges::reverse(squares);
            std::ranges::reverse(route.lines);
        }
        if (route.mayBeRemark && (!known.contains(route.form) || !isFinish(maze, squares.back()) ||
                                  legalLength(maze, squares) != squares.size())) {
            return;
        }
        route.isCertain = isCertain(maze, route, known);
        take(std::move(route));
    };
    findLists(prose, maze, heartbeat, complete);
    findDirections(prose, maze, heartbeat, complete);
}

} // namespace mazestack::check
