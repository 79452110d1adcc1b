#pragma once

// Works out what each symbol of a grid means.

#include "formats/grid/grid_cells.hpp"

namespace mazestack {

inline constexpr int surelyWall = 3;
inline constexpr int usuallyWall = 2;
inline constexpr int usuallyFloor = -2;

/// How much a symbol looks like a wall, from `surelyWall` down to a blank's -3.
int wallLikeness(const Source& source, Symbol symbol);

/// The roles that the options give to the symbols of a grid.
using GivenRoles = std::array<std::optional<Role>, 256>;

/// Refuses a `ReadOptions::open` that the grid lacks, and notes another symbol that it lacks.
GivenRoles givenRolesOf(const Source& source, const GridCells& cells, std::vector<Note>& notes);

/// A reading of the two main symbols, either of which a grid may lack.
struct WallAndFloor {
    std::optional<Symbol> wall;
    std::optional<Symbol> open;
};

struct Legend {
    WallAndFloor pair;
    std::array<Role, 256> roles{};
    std::vector<Note> notes;
    /// The first symbol for which no role was found.
    std::optional<Symbol> unknown;
    /// As in `Found`.
    std::string unsureMarks;
};

/// The two symbols that are wall and floor, the way round that their looks suggest.
WallAndFloor findMainSymbols(const Source& source, const GridCells& cells, const GivenRoles& given);

/// Gives the other symbols their roles.
Legend legendOf(const Source& source, const GridCells& cells, WallAndFloor pair,
                const GivenRoles& given);

/// One way to read a grid's symbols, with the ways in which its header can then be read.
struct SymbolReading {
    Legend legend;
    std::vector<Numbering> numberings;
    double points = 0;
};

/// Compares the two ways round in which the main symbols can be read, and returns the winner. The
/// legend has a note if that was a guess. A close call is refused, with both readings as choices.
SymbolReading chooseWalls(const Source& source, GridCells& cells, const HeaderEnds& ends,
                          const Legend& byLooks, const GivenRoles& given);

/// A symbol for a message: "#" in quotation marks, or the word for a blank.
std::string nameOf(const GridCells& cells, Symbol symbol);

/// Fills in the rows and the symbols of a pattern. Requires cells that still hold their symbols.
void describeCells(const GridText& grid, GridCells& cells, const Legend& legend,
                   FilePattern& pattern);

} // namespace mazestack
