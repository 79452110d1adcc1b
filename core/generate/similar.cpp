// Mazes that are as hard as a given one. Most are found among random mazes with random ends. Where
// those come no nearer, the best of them is changed a wall at a time.

#include <mazestack/any_search.hpp>
#include <mazestack/generate.hpp>

#include "generate/random.hpp"
#include "text/translate.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace mazestack {
namespace {

/// A round tries so many new mazes, and then changes to the best of them.
constexpr int newMazesPerRound = 400;
constexpr int triesPerRound = 2000;
constexpr int mostRounds = 10;

class SimilarFinder {
public:
    SimilarFinder(const Maze& original, const SimilarRecipe& recipe)
        : original_(original), recipe_(recipe), random_(recipe.seed),
          wanted_(original, recipe.algorithm, recipe.order), taken_{stepsIn(original)} {
        wanted_.seek(endOfSearch);
        // As many loops as it takes to look as open as the original.
        while (loopPercent_ < 100 && passagesIn(newMaze()) < passagesIn(original)) {
            loopPercent_ += 5;
        }
    }

    /// Nothing if it finds none, or once `isWanted` returns false.
    std::optional<Maze> next(const std::function<bool()>& isWanted) {
        Maze best = original_;
        std::int64_t least = 0;
        for (int count = 0; count < mostRounds * triesPerRound && isWanted(); ++count) {
            const int inRound = count % triesPerRound;
            Maze maze = inRound < newMazesPerRound ? newMaze() : changed(best);
            const std::int64_t distance = distanceOf(maze);
            if (distance == 0 && taken_.insert(stepsIn(maze)).second) {
                return maze;
            }
            if (inRound == 0 || distance <= least) {
                best = std::move(maze);
                least = distance;
            }
        }
        return std::nullopt;
    }

private:
    Square anySquare() {
        const Size size = original_.size();
        return size.squareAt(random_.below(static_cast<std::uint32_t>(size.area())));
    }

    /// Requires a maze with an open square.
    void moveAnEnd(Maze& maze, bool isStart) {
        Square square = anySquare();
        while (maze.isClosed(square)) {
            square = anySquare();
        }
        isStart ? maze.setStart(square) : maze.setFinishes({square});
    }

    Maze newMaze() {
        const Maze room(original_.size(), original_.model()); // for one too small to be cut in two
        Maze maze = generate({.size = room.size(),
                              .style = static_cast<Style>(random_.below(3)),
                              .seed = random_.next(),
                              .loopPercent = loopPercent_,
                              .unsolvable = !wanted_.solved(),
                              .model = room.model()})
                        .value_or(room);
        moveAnEnd(maze, true);
        moveAnEnd(maze, false);
        return maze;
    }

    Maze changed(Maze maze) {
        const Square square = anySquare();
        const Direction side = allDirections[random_.below(4)];
        if (random_.chance(20)) {
            moveAnEnd(maze, random_.chance(50));
        } else if (maze.model() == Model::Walls) {
            maze.setWall(square, side, maze.isOpen(square, side));
        } else if (square != maze.start() && !maze.isFinish(square)) {
            maze.setClosed(square, !maze.isClosed(square));
        }
        return maze;
    }

    /// How far a maze is from being as hard as the original; 0 if it is.
    std::int64_t distanceOf(const Maze& maze) const {
        AnySearch search(maze, recipe_.algorithm, recipe_.order);
        search.seek(endOfSearch);
        const auto beyondATenth = [](std::int64_t found, std::int64_t wanted) {
            return std::max<std::int64_t>(10 * std::abs(found - wanted) - wanted, 0);
        };
        return beyondATenth(search.stepNumber().value, wanted_.stepNumber().value) +
               beyondATenth(search.pops(), wanted_.pops()) +
               (search.solved() == wanted_.solved() ? 0 : maxSquares);
    }

    std::vector<Square> stepsIn(const Maze& maze) const {
        std::vector<Square> squares;
        for (AnySearch search(maze, recipe_.algorithm, recipe_.order); !search.finished();) {
            squares.push_back(search.step().square);
        }
        return squares;
    }

    const Maze& original_;
    SimilarRecipe recipe_;
    Random random_;
    AnySearch wanted_;
    /// The steps of the original, and of each maze that has been given out.
    std::set<std::vector<Square>> taken_;
    int loopPercent_ = 0;
};

} // namespace

std::int64_t passagesIn(const Maze& maze) {
    std::int64_t exits = 0;
    for (std::size_t index = 0; index < maze.size().area(); ++index) {
        exits += std::popcount(maze.exits(maze.size().squareAt(index)));
    }
    return exits / 2;
}

std::expected<std::vector<Maze>, std::string>
generateSimilar(const Maze& original, const SimilarRecipe& recipe, const Progress& progress) {
    if (original.size().area() > mostSquaresForSimilar) {
        return std::unexpected(translate(
            "similar mazes are made only for a maze of up to {} squares", mostSquaresForSimilar));
    }
    std::vector<Maze> mazes;
    const auto isWanted = [&] {
        return !progress || progress(static_cast<double>(mazes.size()) / recipe.count);
    };
    for (SimilarFinder finder(original, recipe); std::ssize(mazes) < recipe.count;) {
        auto maze = finder.next(isWanted);
        if (!maze) {
            return std::unexpected(
                !isWanted()
                    ? translate("cancelled")
                    : translate("{} of this size and as hard as this one could be found, and not "
                                "{}; begin with a larger maze",
                                counted(std::ssize(mazes), "{} other maze", "{} other mazes"),
                                recipe.count));
        }
        mazes.push_back(std::move(*maze));
    }
    return mazes;
}

} // namespace mazestack
