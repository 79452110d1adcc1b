#include "marking/digging.hpp"

#include <mazestack/search.hpp>

#include "generate/random.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace mazestack {
namespace {

class Site {
public:
    Site(const Maze& shape, bool hasBorder, std::uint64_t seed)
        : maze(shape), random(seed), hasBorder_(hasBorder), isDug_(shape.size().area()) {
        for (const Square square : squares()) {
            if (isOfCells()) {
                maze.setClosed(square, !isEnd(square));
            } else {
                maze.setWall(square, Direction::Left, true);
                maze.setWall(square, Direction::Down, true);
            }
        }
    }

    std::vector<Square> squares() const {
        std::vector<Square> all(maze.size().area());
        std::ranges::generate(all, [this, index = std::size_t{0}]() mutable {
            return maze.size().squareAt(index++);
        });
        return all;
    }
    bool isOfCells() const { return maze.model() == Model::Cells; }
    bool isEnd(Square square) const { return square == maze.start() || maze.isFinish(square); }
    bool mayDig(Square square) const {
        return maze.size().contains(square) && !(hasBorder_ && isInBorder(maze, square));
    }
    bool isDug(Square square) const {
        return maze.size().contains(square) && isDug_[maze.size().indexOf(square)];
    }

    void dig(Square from, Direction way) {
        for (const Square square : {from, from + way}) {
            isDug_[maze.size().indexOf(square)] = true;
            if (isOfCells()) {
                maze.setClosed(square, false);
            } else {
                maze.setWall(from, way, false);
            }
        }
    }

    /// Digs the cheapest way to a finish. Such a way never touches itself. Returns its squares.
    std::vector<Square> digCheapestWay(const std::function<std::int64_t(Square)>& costOf) {
        std::map<Square, Square> cameFrom{{maze.start(), maze.start()}};
        std::set<std::pair<std::int64_t, Square>> waiting{{0, maze.start()}};
        while (!waiting.empty() && !maze.isFinish(waiting.begin()->second)) {
            const auto [cost, square] = waiting.extract(waiting.begin()).value();
            for (const Direction way : allDirections) {
                if (mayDig(square + way) && cameFrom.emplace(square + way, square).second) {
                    waiting.emplace(cost + costOf(square + way), square + way);
                }
            }
        }
        std::vector<Square> path;
        if (!waiting.empty()) {
            for (path = {waiting.begin()->second}; path.back() != maze.start();
                 path.push_back(cameFrom[path.back()])) {
                dig(path.back(), *directionBetween(path.back(), cameFrom[path.back()]));
            }
        }
        return path;
    }

    std::int64_t anyCost() { return std::int64_t{1} << random.between(0, 12); }

    Maze maze;
    Random random;

private:
    bool hasBorder_;
    std::vector<bool> isDug_;
};

constexpr std::int64_t fenceCost = std::int64_t{1} << 30U;

/// Every second row is a fence with one gap, or else every second column.
bool isFence(Size size, Square square, std::uint64_t seed) {
    const bool areRows = seed % 4 < 2;
    const auto line = static_cast<std::uint64_t>(areRows ? square.row : square.col);
    const int gap = Random(1000 * seed + line).between(0, (areRows ? size.cols : size.rows) - 1);
    return line % 2 == seed % 2 && (areRows ? square.col : square.row) != gap;
}

} // namespace

bool isInBorder(const Maze& shape, Square cell) {
    const auto edgesAt = [&](Square square) {
        return std::ranges::count_if(
            allDirections, [&](Direction way) { return !shape.size().contains(square + way); });
    };
    const auto isOpenedBy = [&](Square end) {
        return end == cell || (edgesAt(end) > 1 && directionBetween(end, cell));
    };
    return edgesAt(cell) > 0 && !isOpenedBy(shape.start()) &&
           std::ranges::none_of(shape.finishes(), isOpenedBy);
}

std::optional<Maze> digCorridor(const Maze& shape, bool hasBorder, std::uint64_t seed) {
    Site site(shape, hasBorder, seed);
    const Square start = shape.start();
    const Square finish = shape.finishes().front();
    const Square corner = seed == 0 ? Square{finish.col, start.row} : Square{start.col, finish.row};
    const std::vector<Square> path = site.digCheapestWay([&](Square square) -> std::int64_t {
        const int offLine =
            std::min(std::abs(square.col - corner.col), std::abs(square.row - corner.row));
        return seed < 2 ? 1 + 10 * offLine : site.anyCost();
    });
    // The open floor shows a reader every symbol of the format, and tells marks from floor.
    std::set<Square> near;
    for (const Square square : path) {
        for (int index = 0; index < 9; ++index) {
            near.insert({square.col + index % 3 - 1, square.row + index / 3 - 1});
        }
    }
    const auto isFar = [&](Square square) { return site.mayDig(square) && !near.contains(square); };
    for (const Square square : site.squares()) {
        if (isFar(square) && site.isOfCells()) {
            site.maze.setClosed(square, false);
        }
        for (const Direction way : {Direction::Right, Direction::Down}) {
            if (isFar(square) && isFar(square + way)) {
                site.dig(square, way);
            }
        }
    }
    return path.empty() ? std::nullopt : std::optional(site.maze);
}

std::optional<Maze> digMaze(const Maze& shape, bool hasBorder, std::uint64_t seed, int loops,
                            bool winds) {
    Site site(shape, hasBorder, seed);
    std::vector<Square> growing = site.digCheapestWay([&](Square square) {
        return site.anyCost() + (winds && isFence(shape.size(), square, seed) ? fenceCost : 0);
    });
    if (growing.empty()) {
        return std::nullopt;
    }
    // A new cell must touch no other open cell, or it would make a loop.
    const auto isNew = [&](Square square) {
        const auto isDug = [&](Direction way) { return site.isDug(square + way); };
        return site.mayDig(square) && !site.isDug(square) &&
               (!site.isOfCells() || std::ranges::count_if(allDirections, isDug) == 1);
    };
    while (!growing.empty()) {
        std::swap(growing[site.random.between(0, static_cast<int>(growing.size()) - 1)],
                  growing.back());
        const Square from = growing.back();
        std::vector<Direction> ways;
        std::ranges::copy_if(allDirections, std::back_inserter(ways),
                             [&](Direction way) { return isNew(from + way); });
        if (ways.empty()) {
            growing.pop_back();
            continue;
        }
        const Direction way = ways[site.random.between(0, static_cast<int>(ways.size()) - 1)];
        site.dig(from, way);
        growing.push_back(from + way);
    }
    for (int tries = 50 * loops; loops > 0 && tries > 0; --tries) {
        const Square from{site.random.between(0, shape.cols() - 1),
                          site.random.between(0, shape.rows() - 1)};
        const Direction way = allDirections[site.random.between(0, 3)];
        if (site.isDug(from) && site.mayDig(from + way) && !site.maze.isOpen(from, way)) {
            site.dig(from, way);
            --loops;
        }
    }
    return site.maze;
}

std::optional<Maze> withoutPath(Maze maze) {
    for (std::vector<Square> path; !(path = solve(maze)).empty();) {
        const std::size_t middle = path.size() / 2;
        if (path.size() < (maze.model() == Model::Cells ? 3 : 2)) {
            return std::nullopt;
        }
        if (maze.model() == Model::Cells) {
            maze.setClosed(path[middle], true);
        } else {
            maze.setWall(path[middle], *directionBetween(path[middle], path[middle - 1]), true);
        }
    }
    return maze;
}

} // namespace mazestack
