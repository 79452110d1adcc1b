#pragma once

// For formats in which each square lists its own walls, so that an inner wall is stored twice.

#include "formats/common/source.hpp"

#include <functional>

namespace mazestack {

/// Turns a plan whose bytes hold the `bit`s of each square's walled sides into a maze. There is a
/// wall wherever either square has one.
Maze mazeOfSides(MazePlan plan);

/// The same, with the gaps in the outer wall, and a note if two squares disagree about a wall.
Found foundInSides(MazePlan plan, Convention convention);

/// How many inner walls only one of their two squares has.
std::int64_t oneSidedWalls(MazePlan& plan, std::pair<Square, Square>* first = nullptr);

/// Whether this many one-sided walls can be slips. If a quarter of the squares disagree with a
/// neighbour, the file is not understood.
inline bool areFewFaults(std::int64_t oneSided, std::size_t squares) {
    return 4 * oneSided <= static_cast<std::int64_t>(squares) + 4;
}

/// A square of a file that lists them with their places, in any order.
struct ListedSquare {
    Square square;
    /// Its byte in the plan.
    std::uint8_t walls = 0;
    std::string_view place;
};

/// Hands each square of a list to a function, in the file's order, and can do so again.
using SquareList = std::function<void(const std::function<void(const ListedSquare&)>&)>;

/// Refuses a list that does not have each square of a rectangle once. Requires no negative square.
MazePlan planOfList(const Source& source, const SquareList& list, Model model);
MazePlan planOfList(const Source& source, std::span<const ListedSquare> squares, Model model);

} // namespace mazestack
