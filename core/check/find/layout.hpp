#pragma once

#include "check/find/find.hpp"

namespace mazestack::check {

/// A maze is drawn on a grid of slots. A cell maze has one for each cell. A wall maze has its
/// squares at odd columns and rows, and its walls between and around them.
inline int slotsPerSquare(const Maze& maze) {
    return maze.model() == Model::Walls ? 2 : 1;
}
inline Size slotsOf(const Maze& maze) {
    const int each = slotsPerSquare(maze);
    return {maze.cols() * each + each - 1, maze.rows() * each + each - 1};
}
/// Whether a slot is a wall or a closed cell; nothing for a post, and for a square between walls.
std::optional<bool> isClosedSlot(const Maze& maze, Square slot);

/// Where the slots may lie on the screen.
struct Layout {
    int top = 0;
    int left = 0;
    /// Rows and columns from one square to the next.
    Size pitch;
    /// As from `slotsPerSquare`.
    int slots = 1;
    /// How far a prompt has pushed the first row to the right.
    int shift = 0;

    int y(int row) const { return top + (row * pitch.rows + slots - 1) / slots; }
    std::int64_t x(Square slot) const {
        return left + std::int64_t{slot.col} * pitch.cols / slots + (slot.row == 0 ? shift : 0);
    }
};

/// A drawing, and how well it agrees with the maze.
struct Fit {
    Drawing drawing;
    /// Slots that are closed, or open, in both.
    int closed = 0;
    int open = 0;
    /// Slots that are not as in the maze.
    int misfits = 0;
    /// How many symbols the open squares show, apart from the ends.
    int kinds = 0;
};

Fit readLayout(const Screen& screen, const Maze& maze, const Layout& layout);
/// Reads a symbol for each square, with no walls between them.
Fit readCells(std::vector<Symbol> cells, const Maze& maze, const Layout& layout);

/// The wall drawings in the assignment's own symbols, however little they are like the maze.
std::vector<Drawing> findAssignmentDrawings(const Screen& screen, const Maze& maze,
                                            Heartbeat& heartbeat);

} // namespace mazestack::check
