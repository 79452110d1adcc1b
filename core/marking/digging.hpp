#pragma once

// Mazes with a given size and given ends. `shape` is any maze that has them. With `hasBorder`, the
// cells of the border stay closed.

#include <mazestack/maze.hpp>

namespace mazestack {

/// One corridor from the start to a finish, and open floor far from it. Seeds 0 and 1 give a
/// corridor with one corner. Nothing if the ends cannot be joined.
std::optional<Maze> digCorridor(const Maze& shape, bool hasBorder, std::uint64_t seed);
/// A corridor with many branches, and about `loops` loops. With `winds`, it goes to and fro.
std::optional<Maze> digMaze(const Maze& shape, bool hasBorder, std::uint64_t seed, int loops,
                            bool winds = false);
/// Shuts passages until there is no path. Nothing if the ends are too close for that.
std::optional<Maze> withoutPath(Maze maze);

/// Whether a cell is outermost, and is neither an end nor needed to get out of an end in a corner.
bool isInBorder(const Maze& shape, Square cell);

} // namespace mazestack
