#pragma once

#include "formats/common/numbering.hpp"
#include "formats/grid/grid.hpp"

namespace mazestack {

/// What the lines around a grid say about it. Any part may be missing.
struct GridHeader : HeaderEnds {
    std::optional<NumberPair> size;
    /// A lone number, which is the rows or the columns.
    std::optional<NumberPair> side;

    /// Whether the header gives this number for the rows or for the columns.
    bool promises(std::size_t count) const;
};

/// Reads bare numbers, labelled ones such as "width: 5", or the keys of JSON. It also takes the
/// empty rows out of `grid` if the size is right without them.
GridHeader readGridHeader(const Source& source, GridText& grid);

/// What a cell holds: its character, or a small code for a word such as "200".
using Symbol = std::uint8_t;

/// A grid's symbols, a byte each, in the memory that will become the maze.
class GridCells {
public:
    /// A few rows that are too long are cut, with a note in `grid`. A short row is refused, unless
    /// it may end in blank cells.
    GridCells(const Source& source, GridText& grid, const GridHeader& header);

    const Source& source() const { return source_; }
    Size size() const { return plan_.size(); }
    Symbol at(Square cell) { return plan_[cell]; }
    std::span<Symbol> row(int number) { return plan_.row(number); }
    std::size_t count(Symbol symbol) const { return counts_[symbol]; }
    /// The symbols that occur, the commonest first.
    const std::vector<Symbol>& symbols() const { return symbols_; }
    /// The first cell that holds a symbol. Requires that one does.
    Square find(Symbol symbol);
    /// The role that the options give to a symbol, if any.
    std::optional<Role> given(Symbol symbol) const { return given_[symbol]; }

    /// Whether three symbols and the marks fill three quarters of the cells. That is true of a
    /// maze, but not of a table of numbers.
    bool hasFewSymbols() const { return hasFewSymbols_; }
    /// How many blank cells every row begins with.
    std::size_t indent() const { return indent_; }
    std::string_view placeOf(Square cell) const;
    /// The symbol as the file has it, in UTF-8.
    std::string toUtf8(Symbol symbol) const;
    /// The symbol for a message: in quotation marks, or the word for a blank.
    std::string nameOf(Symbol symbol) const;

    /// Gives the cells away. Each must have been replaced by 0 or `MazePlan::closedCell`.
    Maze build() { return std::move(plan_).build(); }

private:
    Size measure(const GridHeader& header);
    std::size_t widthOf(std::span<const std::size_t> lengths, bool blanksAreCells);
    Symbol symbolOf(std::string_view cell);
    void fill(int number);
    void takeGivenRoles();

    const Source& source_;
    GridText& grid_;
    std::size_t indent_ = npos;
    bool hasFewSymbols_ = true;
    std::vector<std::string_view> words_;
    std::vector<Symbol> symbols_;
    std::array<std::size_t, 256> counts_{};
    std::array<std::optional<Role>, 256> given_;
    MazePlan plan_;
};

/// Holds the header's size against the cells, and sets `sizeOrder`. A size that is one row or one
/// column out gets a note, and any other wrong size is refused. It also adds the ends that are
/// labelled below the grid, if the file has no others.
void completeHeader(GridCells& cells, GridText& grid, GridHeader& header);

} // namespace mazestack
