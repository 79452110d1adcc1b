#pragma once

// Works out what each symbol of a grid means.

#include "formats/grid/grid_cells.hpp"

namespace mazestack {

inline constexpr int surelyWall = 3;
inline constexpr int usuallyWall = 2;
inline constexpr int usuallyFloor = -2;

/// How much a symbol looks like a wall, from `surelyWall` down to -3 for a blank.
int wallLikeness(const Source& source, Symbol symbol);

/// One way to read the symbols of a grid.
struct Legend {
    /// The two main symbols. A grid may lack either.
    std::optional<Symbol> wall;
    std::optional<Symbol> open;
    std::array<Role, 256> roles{};
    std::vector<Note> notes;
    /// The first symbol for which no role was found.
    std::optional<Symbol> unknown;
    /// As in `Found`.
    std::string unsureMarks;
    /// The ways in which the header can be read with these roles. `chooseWalls` fills them in.
    std::vector<Numbering> numberings;
};

/// The legend that the options and the looks of the symbols suggest.
Legend legendByLooks(const GridCells& cells);

/// Gives the other symbols their roles, when the two main ones are known.
Legend legendFor(const GridCells& cells, std::optional<Symbol> wall, std::optional<Symbol> open);

/// Compares a legend with the one that has wall and floor exchanged, and returns the winner, with
/// a note if that was a guess. A close call is refused, with both readings as choices.
Legend chooseWalls(GridCells& cells, const HeaderEnds& ends, Legend byLooks);

/// Fills in the rows and the symbols of a pattern. Requires cells that still hold their symbols.
void describeCells(const GridText& grid, GridCells& cells, const Legend& legend,
                   FilePattern& pattern);

} // namespace mazestack
