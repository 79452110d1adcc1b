#pragma once

//   +---+---+      #####
//   | S   F |      #S.F#      square (c, r) is cell (2c + 1, 2r + 1)
//   +---+---+      #####

#include <mazestack/maze.hpp>

#include <expected>
#include <string>

namespace mazestack {

/// A wall maze as a cell maze, with its ends. Requires that this is within the limits.
Maze toCells(const Maze& walls);

/// A cell maze with closed cells all around it. Requires that this is within the limits.
Maze withBorder(const Maze& cells);

/// A cell for each square and for each wall between two, with no border and from corner to corner.
/// Requires sides of twice those of `rooms`, or one less.
Maze roomsAsCells(const Maze& rooms, Size size);

/// A cell maze as the wall maze that it draws. The error says why that is not possible.
/// An end that lies in the outer wall or in a doorway moves to the square beside it.
std::expected<Maze, std::string> toWalls(const Maze& cells);

/// Converts a maze to the other model, with `toCells` or `toWalls`.
std::expected<Maze, std::string> toModel(const Maze& maze, Model target);

/// The cell that stands for a square of a wall maze.
constexpr Square cellOf(Square square) {
    return {2 * square.col + 1, 2 * square.row + 1};
}

} // namespace mazestack
