//   #####      5 3            [[1, 0, 1],      % % % %
//   #S..#      1 1            [1, 0, 0],       % P . %
//   ###F#      3 2            [1, 1, 1]]       % % % %
//              1 1 1 1 1
//              1 0 0 0 1      Cells that are open or closed, in any two symbols,
//              1 1 1 0 1      with or without a header.

#include "formats/common/unsupported_files.hpp"
#include "formats/grid/grid_legend.hpp"

#include <algorithm>

namespace mazestack {
namespace {

class GridReader {
public:
    GridReader(const Source& source, GridText& grid, GridHeader header)
        : source_(source), grid_(grid), header_(header), cells_(source, grid, header) {}

    Found read() {
        if (cells_.symbols().size() <= 2) {
            addEndsBelow(source_, grid_, header_);
        }
        if (cells_.hasFewSymbols()) {
            checkSize(source_, cells_, grid_, header_);
        }
        try {
            return readCells();
        } catch (Rejection& rejection) { // other roles could mend whatever is wrong from here on
            rejection.error.symbols = symbolsAsRead();
            throw;
        }
    }

private:
    Found readCells() {
        given_ = givenRolesOf(source_, cells_, grid_.notes);
        legend_ = legendOf(source_, cells_, findMainSymbols(source_, cells_, given_), given_);
        requireSignsOfAMaze();
        const SymbolReading chosen = chooseWalls(source_, cells_, header_, legend_, given_);
        legend_ = chosen.legend;
        refuseUnknownSymbol();
        if (source_.pattern != nullptr) {
            describeCells(grid_, cells_, legend_, *source_.pattern);
        }
        const bool mayBePortuguese = hasEBeforeS();
        Found found = applyLegend();
        found.notes = grid_.notes;
        std::ranges::copy(legend_.notes, std::back_inserter(found.notes));
        const Numbering numbering = applyHeaderEnds(source_, header_, chosen.numberings, found);
        found.gaps = gapsInCells(found.maze);
        found.convention = Convention::Corners;
        found.unsureMarks =
            mayBePortuguese ? translate("the letters S and E") : legend_.unsureMarks;
        found.symbols = symbolsAsRead();
        if (source_.pattern != nullptr) {
            describeHeader(numbering, found.maze.size(), *source_.pattern);
            source_.pattern->hasGapsForEnds = EndGaps(found).any() && found.maze.isClosed({0, 0});
        }
        return found;
    }

    /// Most mazes run down and to the right. So an "E" above and left of the "S" may well be the
    /// way in, as it is in Portuguese and Spanish.
    bool hasEBeforeS() {
        if (cells_.count('E') != 1 || cells_.count('S') != 1 || given_['E'] || given_['S'] ||
            legend_.roles['E'] != Role::Finish || legend_.roles['S'] != Role::Start) {
            return false;
        }
        const Square e = cells_.find('E');
        const Square s = cells_.find('S');
        return e.col <= s.col && e.row <= s.row;
    }

    std::vector<GridSymbol> symbolsAsRead() const {
        std::vector<GridSymbol> symbols;
        for (const Symbol symbol : cells_.symbols()) {
            symbols.push_back({{cells_.toUtf8(symbol), legend_.roles[symbol]},
                               static_cast<std::int64_t>(cells_.count(symbol))});
        }
        return symbols;
    }

    /// A line or two of symbols is not a maze, unless the user says that it is.
    void requireSignsOfAMaze() const {
        const bool marked =
            cells_.count('S') > 0 && std::ranges::all_of(cells_.symbols(), [](Symbol one) {
                return std::string_view("SF#.* ").contains(static_cast<char>(one));
            });
        const bool hasTwoSymbols = legend_.pair.wall && legend_.pair.open;
        // A few pairs of numbers are more likely a header whose rows are missing.
        const bool isPairs = cells_.size().cols == 2 && !grid_.splitter.isPacked() &&
                             cells_.symbols().size() > 2 &&
                             std::ranges::all_of(cells_.symbols(), [](Symbol one) {
                                 return one < ' ' || isDigit(static_cast<char>(one));
                             });
        const bool isBlock =
            !isPairs && cells_.size().rows > 1 && (hasTwoSymbols || cells_.size().cols > 1);
        if (!cells_.hasFewSymbols() ||
            (!isBlock && !marked && !header_.size && !isSaidToBeAGrid(source_.options))) {
            refuse(noMazeFound(source_.text.all()));
        }
    }

    void refuseUnknownSymbol() {
        if (legend_.unknown) {
            source_.refuse(cells_.placeOf(cells_.find(*legend_.unknown)),
                           translate("expected {} for a wall or {} for an open cell, but found {}",
                                     nameOf(cells_, legend_.pair.wall.value_or('#')),
                                     nameOf(cells_, legend_.pair.open.value_or('.')),
                                     nameOf(cells_, *legend_.unknown)));
        }
    }

    void describeHeader(Numbering numbering, Size size, FilePattern& pattern) const {
        const auto showsOrder = [](const std::optional<NumberPair>& end) {
            return end && (end->labelled || end->first != end->second);
        };
        const bool hasEnds = header_.start || header_.finish;
        pattern.isOrderNeeded = header_.size || hasEnds;
        pattern.isOrderOpen = (hasEnds || (header_.size && !header_.size->labelled)) &&
                              !source_.options.headerOrder && !header_.sizeOrder &&
                              !showsOrder(header_.start) && !showsOrder(header_.finish);
        // Where nothing shows the order, contests and courses mostly give the rows first.
        pattern.order = pattern.isOrderOpen && !hasEnds ? HeaderOrder::RowsFirst : numbering.order;
        pattern.countsFrom = hasEnds ? std::optional(numbering.countsFrom) : std::nullopt;
        if (header_.size) {
            pattern.addPair(*header_.size, HeaderPart::Size, header_.sizeOrder);
        }
        if (header_.side && (header_.side->first > 1 || std::min(size.cols, size.rows) == 1)) {
            const bool isRows = header_.promises(size.rows) || !header_.promises(size.cols);
            pattern.fields.push_back(
                {header_.side->places[0], [isRows](const Maze& maze, HeaderOrder) {
                     return std::to_string(isRows ? maze.rows() : maze.cols());
                 }});
        }
        if (header_.start) {
            pattern.addPair(*header_.start, HeaderPart::Start);
        }
        if (header_.finish) {
            pattern.addPair(*header_.finish, HeaderPart::Finish);
        }
    }

    /// Turns the symbols into plan bytes, and gathers the marks on the way.
    Found applyLegend() {
        std::optional<Square> start;
        std::vector<Square> finishes;
        ProgressMeter meter(source_.services);
        for (int row = 0; row < cells_.size().rows; ++row) {
            const std::span<Symbol> cells = cells_.row(row);
            for (int col = 0; col < std::ssize(cells); ++col) {
                const Role role = legend_.roles[cells[col]];
                cells[col] = role == Role::Wall ? MazePlan::closedCell : 0;
                if (role == Role::Finish) {
                    finishes.push_back({col, row});
                } else if (role == Role::Start && !source_.options.start) {
                    source_.setStart(start, {col, row}, cells_.placeOf({col, row}));
                } else if (role == Role::Start) {
                    start = {col, row};
                }
            }
            meter.count(cells.size(), grid_.rows.size() + row, 2 * grid_.rows.size());
        }
        return {std::move(cells_).build(), start, std::move(finishes)};
    }

    const Source& source_;
    GridText& grid_;
    GridHeader header_;
    GridCells cells_;
    GivenRoles given_;
    Legend legend_;
};

} // namespace

Found readGrid(const Source& source) {
    auto grid = findArray(source);
    if (!grid) {
        grid = findLinesOfCells(source);
    }
    if (!grid) {
        refuse(noMazeFound(source.text.all()));
    }
    const auto keys = readJsonHeader(source, *grid);
    const GridHeader header = keys ? *keys : readGridHeader(source, *grid);
    settleEmptyRows(source, header, *grid);
    return GridReader(source, *grid, header).read();
}

} // namespace mazestack
