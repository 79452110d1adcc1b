#pragma once

// Answers as students' programs print them, made without the library's search.

#include <mazestack/maze.hpp>

#include <random>
#include <set>
#include <string>
#include <vector>

namespace mazestack::test {

struct Move {
    bool isPop = false;
    Square square;

    bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;
using Squares = std::vector<Square>;

/// A search that takes a random free neighbour each time.
Moves randomSearch(const Maze& maze, std::mt19937& random);
/// The stack after some legal moves.
Squares stackAfter(const Moves& moves);
/// How many of the moves the rules allow, up to the first that they do not.
std::size_t legalMoves(const Maze& maze, const Moves& moves);

/// Inside a property: a square of the maze, or within a margin around it.
Square anySquare(const Maze& maze, int margin = 0);
/// Inside a property: drops, adds, changes or swaps one move, or cuts the rest off.
void corrupt(const Maze& maze, Moves& moves, bool mayPop);

/// Whether some order of the stars is a path, by trying every path.
bool canThread(const Maze& maze, const std::set<Square>& stars);

/// The last of them does not name the square that it pops.
inline constexpr int logSpellings = 6;
inline constexpr int pathSpellings = 10;

/// A line for each move.
std::string spellLog(const Moves& moves, int spelling = 0);
std::string spellPath(const Squares& path, int spelling = 0);

struct Look {
    /// Of a square, without its walls.
    int width = 5;
    int height = 3;
    char finish = 'F';
    int indent = 0;
    bool keepsTrailingSpaces = true;
    /// In a cell maze.
    char floor = '.';
};

std::string draw(const Maze& maze, const Squares& stars, Look look = {});

} // namespace mazestack::test
