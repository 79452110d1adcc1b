//   #####      5 3            [[1, 0, 1],      % % % %
//   #S..#      1 1            [1, 0, 0],       % P . %
//   ###F#      3 2            [1, 1, 1]]       % % % %
//              1 1 1 1 1
//              1 0 0 0 1      Cells that are open or closed, in any two symbols,
//              1 1 1 0 1      with or without a header.

#include "formats/common/unsupported_files.hpp"
#include "formats/grid/grid_legend.hpp"

namespace mazestack {
namespace {

/// A line or two of symbols is not a maze, unless its marks, its header or the user say so.
bool hasSignsOfAMaze(const GridCells& cells, const GridText& grid, const Legend& legend) {
    const auto hasOnly = [&](std::string_view characters) {
        return std::ranges::all_of(cells.symbols(), [&](Symbol one) {
            return one < ' ' || characters.contains(static_cast<char>(one));
        });
    };
    const auto [cols, rows] = cells.size();
    // A few pairs of numbers are more likely a header whose rows are missing.
    const bool isPairs = cols == 2 && !grid.splitter.isPacked() && cells.symbols().size() > 2 &&
                         hasOnly(decimalDigits);
    return (!isPairs && rows > 1 && (cols > 1 || (legend.wall && legend.open))) ||
           (cells.count('S') > 0 && hasOnly("SF#.* ")) || isSaidToBeAGrid(cells.source().options);
}

std::vector<GridSymbol> symbolsAsRead(const GridCells& cells, const Legend& legend) {
    std::vector<GridSymbol> symbols;
    for (const Symbol symbol : cells.symbols()) {
        symbols.push_back({{cells.toUtf8(symbol), legend.roles[symbol]},
                           static_cast<std::int64_t>(cells.count(symbol))});
    }
    return symbols;
}

/// Turns the symbols into a maze, and gathers the marks on the way.
Found applyLegend(GridCells& cells, const Legend& legend) {
    const Source& source = cells.source();
    if (legend.unknown) {
        source.refuse(cells.placeOf(cells.find(*legend.unknown)),
                      translate("expected {} for a wall or {} for an open cell, but found {}",
                                cells.nameOf(legend.wall.value_or('#')),
                                cells.nameOf(legend.open.value_or('.')),
                                cells.nameOf(*legend.unknown)));
    }
    std::optional<Square> start;
    std::vector<Square> finishes;
    ProgressMeter meter(source.services);
    static_assert(static_cast<Symbol>(Role::Wall) == MazePlan::closedCell);
    for (int row = 0; row < cells.size().rows; ++row) {
        const std::span<Symbol> line = cells.row(row);
        const auto roleOf = [&](Symbol one) { return static_cast<Symbol>(legend.roles[one]); };
        std::ranges::transform(line, line.begin(), roleOf);
        // Floor and wall now have their bytes in the plan. Only a few rows have marks as well.
        const bool hasMarks = std::ranges::max(line) > MazePlan::closedCell;
        for (int col = 0; hasMarks && col < std::ssize(line); ++col) {
            const auto role = static_cast<Role>(line[col]);
            line[col] = role == Role::Wall ? MazePlan::closedCell : 0;
            if (role == Role::Finish) {
                finishes.push_back({col, row});
            } else if (role == Role::Start && !(start && source.options.start)) {
                source.setStart(start, {col, row}, cells.placeOf({col, row}));
            }
        }
        meter.count(line.size(), cells.size().rows + row, 2UZ * cells.size().rows);
    }
    // Most mazes run down and to the right. So an "E" above and left of the "S" may well be the way
    // in, as it is in Portuguese and Spanish.
    const bool hasEBeforeS = start && finishes.size() == 1 && legend.roles['S'] == Role::Start &&
                             legend.roles['E'] == Role::Finish && !cells.given('E') &&
                             !cells.given('S') && finishes[0].col <= start->col &&
                             finishes[0].row <= start->row;
    return {.maze = cells.build(),
            .start = start,
            .finishes = std::move(finishes),
            .convention = Convention::Corners,
            .notes = legend.notes,
            .unsureMarks = hasEBeforeS ? translate("the letters S and E") : legend.unsureMarks};
}

void describeHeader(const GridHeader& header, Numbering numbering, Size size,
                    const Source& source) {
    FilePattern& pattern = *source.pattern;
    const auto showsOrder = [](const std::optional<NumberPair>& end) {
        return end && (end->labelled || end->first != end->second);
    };
    const bool hasEnds = header.start || header.finish;
    pattern.isOrderNeeded = header.size || hasEnds;
    pattern.isOrderOpen = (hasEnds || (header.size && !header.size->labelled)) &&
                          !source.options.headerOrder && !header.sizeOrder &&
                          !showsOrder(header.start) && !showsOrder(header.finish);
    // Where nothing shows the order, contests and courses mostly give the rows first.
    pattern.order = pattern.isOrderOpen && !hasEnds ? HeaderOrder::RowsFirst : numbering.order;
    pattern.countsFrom = hasEnds ? std::optional(numbering.countsFrom) : std::nullopt;
    pattern.addPair(header.size, HeaderPart::Size, header.sizeOrder);
    pattern.addPair(header.start, HeaderPart::Start);
    pattern.addPair(header.finish, HeaderPart::Finish);
    if (header.side && (header.side->first > 1 || std::min(size.cols, size.rows) == 1)) {
        const bool isRows = header.promises(size.rows) || !header.promises(size.cols);
        pattern.fields.push_back({header.side->places[0], [isRows](const Maze& maze, HeaderOrder) {
                                      return std::to_string(isRows ? maze.rows() : maze.cols());
                                  }});
    }
}

} // namespace

Found readGrid(const Source& source) {
    auto grid = findArray(source);
    if (!grid) {
        grid = findLinesOfCells(source);
    }
    GridHeader header = readGridHeader(source, *grid);
    GridCells cells(source, *grid, header);
    if (cells.hasFewSymbols()) {
        completeHeader(cells, *grid, header);
    }
    Legend legend = legendByLooks(cells);
    try {
        if (!cells.hasFewSymbols() || (!header.size && !hasSignsOfAMaze(cells, *grid, legend))) {
            refuse(noMazeFound(source.text.all()));
        }
        legend = chooseWalls(cells, header, legend);
        if (source.pattern != nullptr) {
            describeCells(*grid, cells, legend, *source.pattern);
        }
        Found found = applyLegend(cells, legend);
        found.notes.insert(found.notes.begin(), grid->notes.begin(), grid->notes.end());
        const Numbering numbering = applyHeaderEnds(source, header, legend.numberings, found);
        found.gaps = gapsInCells(found.maze);
        found.symbols = symbolsAsRead(cells, legend);
        if (source.pattern != nullptr) {
            describeHeader(header, numbering, found.maze.size(), source);
            source.pattern->hasGapsForEnds = EndGaps(found).any() && found.maze.isClosed({0, 0});
        }
        return found;
    } catch (Rejection& rejection) { // other roles could mend any of these faults
        rejection.error.symbols = symbolsAsRead(cells, legend);
        throw;
    }
}

} // namespace mazestack
