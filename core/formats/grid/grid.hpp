#pragma once

// A grid is read in steps: find its rows, read its header, cut the rows into cells, and compare the
// ways in which its symbols and its header can be read.

#include "formats/common/source.hpp"
#include "formats/grid/grid_splitter.hpp"

namespace mazestack {

Found readGrid(const Source& source);
void writeGrid(const Maze& maze, std::ostream& out, const Services& services);
Losses gridLosses(const Maze& maze);
bool looksLikeMovingAi(std::string_view text);
Found readMovingAi(const Source& source);

/// What a grid is written with.
struct GridSymbols {
    char wall = '#';
    char border = '#';
    char floor = '.';
    std::optional<char> start;
    std::optional<char> finish;
};

std::string gridRowOf(const Maze& maze, int row, const GridSymbols& symbols);

inline bool isSaidToBeAGrid(const ReadOptions& options) {
    return !options.format.empty() || !options.roles.empty();
}

/// The rows of a grid, found among titles, headers, rules and prose.
struct GridText {
    std::vector<std::string_view> rows;
    Splitter splitter;
    /// The text before the first row, in which a header may be.
    std::string_view above;
    /// Lines of numbers straight after the last row.
    std::vector<std::string_view> numbersBelow;
    std::vector<Note> notes;
    /// The rows that are empty lines. The header may show that they are not rows after all.
    std::vector<std::size_t> emptyRows;
    /// If the grid is an array, the text from its first bracket to its last.
    std::string_view array;
    /// The line that numbers the columns, if there is one.
    std::string_view columnIndices;
    /// The number before the first row, if the rows are numbered.
    std::optional<int> firstRowIndex;
    bool hasMoreMazes = false;
};

/// A grid written as a program's array: `[[0,1],[1,0]]`, `{{0,1},{1,0}}` or `["#.", ".#"]`.
std::optional<GridText> findArray(const Source& source);

/// A grid with a line for each row. A text that has none is refused.
GridText findLinesOfCells(const Source& source);

} // namespace mazestack
