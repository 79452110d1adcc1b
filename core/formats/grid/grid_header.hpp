#pragma once

#include "formats/common/numbering.hpp"
#include "formats/grid/grid.hpp"

#include <utility>

namespace mazestack {

class GridCells;

/// What the lines above a grid say about it. Any part may be missing.
struct GridHeader : HeaderEnds {
    std::optional<NumberPair> size;
    /// A lone number, which is the rows or the columns.
    std::optional<NumberPair> side;

    /// Whether the header gives this number for the rows or for the columns.
    bool promises(std::size_t count) const {
        const auto& pair = size ? size : side;
        return pair && (std::cmp_equal(pair->first, count) || std::cmp_equal(pair->second, count));
    }
};

/// Reads bare numbers (size, start, finish) and labelled ones ("width: 5", "start 1,1").
GridHeader readGridHeader(const Source& source, const GridText& grid);

/// The size and the ends that keys give, if the grid is an array in JSON and a parser was lent.
std::optional<GridHeader> readJsonHeader(const Source& source, const GridText& grid);

/// Adds ends that are labelled below the grid, if the header has none.
void addEndsBelow(const Source& source, const GridText& grid, GridHeader& header);

/// Takes out the empty rows if the header's size is right without them, and notes what they are.
void settleEmptyRows(const Source& source, const GridHeader& header, GridText& grid);

/// Holds the header's size against the cells, and sets `sizeOrder`. A size that is one row or one
/// column out gets a note, and any other wrong size is refused.
void checkSize(const Source& source, GridCells& cells, GridText& grid, GridHeader& header);

} // namespace mazestack
