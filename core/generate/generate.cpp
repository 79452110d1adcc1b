#include <mazestack/generate.hpp>
#include <mazestack/search.hpp>

#include "generate/carve.hpp"
#include "model/conversion.hpp"
#include "text/translate.hpp"

namespace mazestack {
namespace {

/// The size of the wall maze that is carved first.
Size roomsOf(const Recipe& recipe) {
    const Size size = recipe.size;
    return recipe.model == Model::Walls ? size : Size{(size.cols + 1) / 2, (size.rows + 1) / 2};
}

std::optional<std::string> faultIn(const Recipe& recipe) {
    const auto [cols, rows] = recipe.size;
    if (!withinLimits(cols, rows)) {
        return translate("a maze cannot be {} by {}: the limits are 1 to {} a side and {} squares",
                         cols, rows, maxSide, maxSquares);
    }
    if (recipe.loopPercent < 0 || recipe.loopPercent > 100) {
        return translate("the share of loops must be from 0 to 100, not {}", recipe.loopPercent);
    }
    if (recipe.unsolvable && roomsOf(recipe).area() < 2) {
        return translate("a maze of {} by {} is too small to be made unsolvable", cols, rows);
    }
    return std::nullopt;
}

/// Puts a wall across the middle of the only path.
void cutInTwo(Maze& maze) {
    SquareStack solution = shortestPath(maze);
    const std::size_t half = solution.size() / 2;
    Square beyond = solution.peek();
    while (solution.size() > half) {
        beyond = solution.pop();
    }
    maze.setWall(beyond, *directionBetween(beyond, solution.peek()), true);
}

/// Which squares can be reached from the start of an unsolvable maze.
std::vector<bool> startSideOf(const Maze& maze) {
    Search search(maze);
    search.seek(endOfSearch);
    std::vector<bool> reached(maze.size().area());
    for (std::size_t index = 0; index < reached.size(); ++index) {
        reached[index] = search.isVisited(maze.size().squareAt(index));
    }
    return reached;
}

/// Takes down walls at random, but none along a cut. False if it was cancelled.
bool addLoops(Maze& maze, const Recipe& recipe, Random& random, const Progress& progress) {
    const Size size = maze.size();
    const std::vector<bool> side = recipe.unsolvable ? startSideOf(maze) : std::vector<bool>();
    const auto mayJoin = [&](Square a, Square b) {
        return size.contains(b) && (side.empty() || side[size.indexOf(a)] == side[size.indexOf(b)]);
    };
    for (std::size_t index = 0; index < size.area(); ++index) {
        const double done = static_cast<double>(index) / static_cast<double>(size.area());
        if (index % (1U << 18U) == 0 && !progress(done)) {
            return false;
        }
        const Square square = size.squareAt(index);
        for (const Direction way : {Direction::Right, Direction::Down}) {
            if (random.chance(recipe.loopPercent) && mayJoin(square, square + way)) {
                maze.setWall(square, way, false);
            }
        }
    }
    return true;
}

/// Reports one stage of a job as the share from `from` to `to` of the whole.
Progress stage(const Progress& whole, double from, double to) {
    return [&whole, from, to](double done) { return !whole || whole(from + done * (to - from)); };
}

} // namespace

std::expected<Maze, std::string> generate(const Recipe& recipe, const Progress& progress) {
    if (const auto fault = faultIn(recipe)) {
        return std::unexpected(*fault);
    }
    Random random(recipe.seed);
    const bool hasLoops = recipe.loopPercent > 0;
    const double carved = hasLoops ? 0.7 : 1.0;
    auto maze = carve(roomsOf(recipe), recipe.style, random, stage(progress, 0, carved));
    if (maze && recipe.unsolvable) {
        cutInTwo(*maze);
    }
    if (!maze || (hasLoops && !addLoops(*maze, recipe, random, stage(progress, carved, 1)))) {
        return std::unexpected(translate("cancelled"));
    }
    if (recipe.model == Model::Cells) {
        return roomsAsCells(*maze, recipe.size);
    }
    return std::move(*maze);
}

} // namespace mazestack
