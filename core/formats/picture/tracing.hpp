#pragma once

#include <mazestack/formats.hpp>

#include "formats/picture/axis.hpp"

#include <optional>
#include <vector>

namespace mazestack::imaging {

/// The walls or cells that a picture shows. The maze's ends are yet to be found.
struct Tracing {
    Maze maze;
    Lattice lattice;
    /// In a wall maze, the sides of squares at which the outer wall is missing.
    std::vector<std::pair<Square, Direction>> openings;
    /// The squares that are, or that have a wall that is, partly ink and partly floor.
    std::vector<Square> unclear;
    /// How many squares differ from the picture when the maze is drawn back over it.
    std::size_t misfits = 0;
    /// Whether so few differ that the lattice can be believed.
    bool fits = true;
    /// Whether the size rests on the guess that the squares are as wide as they are tall.
    bool hasBorrowedPitch = false;
};

/// Reads the walls that lie on the lines of a lattice. Requires a finite grain.
Tracing wallsOn(const View& view, const Lattice& lattice, Grain grain);

/// Holds each wall or block against the others, by the shades of the picture in place of its ink.
/// That finds pale walls and removes the rims of marks. Each close decision makes a square unclear.
Tracing weighed(Tracing tracing, const Picture& picture, const Ink& ink, Grain grain);

/// Reads the blocks that lie between the lines of a lattice.
Tracing blocksOn(const View& view, Lattice lattice);

/// Finds a lattice of walls around rooms, if one fits. Requires a finite grain.
std::optional<Tracing> traceWalls(const View& view, Grain grain);

/// Finds a lattice of blocks, if one fits. Its lines are looked for in `lines`, whose grain is
/// given. That may be `view` itself, or a view that also shows pale lines.
std::optional<Tracing> traceBlocks(const View& view, const View& lines, Grain grain);

/// A cell for each pixel. Requires a view that is not turned.
Tracing tracePixels(const View& view);

} // namespace mazestack::imaging
