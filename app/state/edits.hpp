#pragma once

#include <mazestack/maze.hpp>

#include <QRect>

#include <variant>
#include <vector>

namespace mazestack {

// Each edit is its own inverse: applying it swaps what it holds with what the maze holds, so the
// same small value serves for both undo and redo.

struct SetWall {
    Square square;
    Direction side;
    bool wall;
};

struct SetCell {
    Square cell;
    bool closed;
};

struct SetEnds {
    Square start;
    std::vector<Square> finishes;
};

struct Resize {
    Size size;
    /// `MazePlan` bytes for the squares that the two sizes do not share; empty for open floor.
    std::vector<std::uint8_t> margin;
};

using Change = std::variant<SetWall, SetCell, SetEnds, Resize>;

/// Changes the maze, turns the edit into the one that takes it back, and returns the squares whose
/// bytes may have changed. A `Resize` needs the maze's ends to lie within the new size.
QRect apply(Change& edit, Maze& maze);

/// The edits that give a maze another size, with its ends moved inside and kept open.
std::vector<Change> resizing(const Maze& maze, Size size);

/// The `MazePlan` byte that would build a square which has this byte in `Maze::bytes()`.
inline std::uint8_t planOf(std::uint8_t square, Model model) {
    if (model == Model::Cells) {
        return (square & Maze::closedBit) != 0 ? MazePlan::closedCell : 0;
    }
    return ((square & bit(Direction::Left)) == 0 ? MazePlan::wallLeft : 0) |
           ((square & bit(Direction::Down)) == 0 ? MazePlan::wallBelow : 0);
}

} // namespace mazestack
