#pragma once

#include <mazestack/container_search.hpp>
#include <mazestack/formats.hpp>
#include <mazestack/maze.hpp>

#include <cstdint>
#include <expected>
#include <string>

namespace mazestack {

/// How the passages are carved. Each style joins every two squares by exactly one path.
enum class Style {
    Backtracker, ///< long, winding corridors with few forks
    Kruskal,     ///< many short dead ends; takes 13 bytes a square while it works
    Wilson,      ///< every maze equally likely, up to 64 times as long as it is wide
};

/// Everything that decides a generated maze. A recipe gives the same maze on every platform and in
/// every release.
struct Recipe {
    /// Of the resulting maze. A cell maze has its rooms in the even columns and rows.
    Size size;
    Style style = Style::Backtracker;
    std::uint64_t seed = 1;
    /// The chance, from 0 to 100, that each inner wall left by the style is taken down.
    int loopPercent = 0;
    /// Whether to cut the maze in two, with the start on one side and the finish on the other.
    bool unsolvable = false;
    Model model = Model::Walls;

    bool operator==(const Recipe&) const = default;
};

/// Makes a maze from the top left square to the bottom right one. The error says what is wrong
/// with the recipe, or that it was cancelled. Only running out of memory throws.
std::expected<Maze, std::string> generate(const Recipe& recipe, const Progress& progress = {});

/// How many pairs of neighbours have a way between them.
std::int64_t passagesIn(const Maze& maze);

/// Everything that decides a set of exercises, besides the maze that they are to be like.
struct SimilarRecipe {
    Algorithm algorithm = Algorithm::Stack;
    DirectionOrder order;
    int count = 1;
    std::uint64_t seed = 1;
};

/// The largest maze that `generateSimilar` takes.
inline constexpr std::size_t mostSquaresForSimilar = 10'000;

/// Makes mazes of the size and the model of `original` that are as hard as it. Their searches end
/// alike, and are within a tenth of its search in steps and in pops. No two of the searches take
/// the same steps. The error says that there are too few such mazes, or that it was cancelled.
std::expected<std::vector<Maze>, std::string>
generateSimilar(const Maze& original, const SimilarRecipe& recipe, const Progress& progress = {});

} // namespace mazestack
