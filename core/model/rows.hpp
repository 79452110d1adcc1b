#pragma once

// For code that writes a maze out a row at a time.

#include <mazestack/maze.hpp>

#include <algorithm>

namespace mazestack {

inline std::span<const Square> finishesIn(const Maze& maze, int row) {
    return std::ranges::equal_range(maze.finishes(), row, {}, &Square::row);
}

inline std::span<const std::uint8_t> rowOf(const Maze& maze, int row) {
    return maze.bytes().subspan(maze.size().indexOf({0, row}), maze.cols());
}

} // namespace mazestack
