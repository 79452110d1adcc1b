#pragma once

#include "formats/grid/grid_header.hpp"

namespace mazestack {

/// What a cell holds: its character, or a small code for a word such as "200".
using Symbol = std::uint8_t;

/// A grid's symbols, a byte each, in the memory that will become the maze.
class GridCells {
public:
    /// A few rows that are too long are cut, with a note in `grid`. A short row is refused, unless
    /// it may end in blank cells.
    GridCells(const Source& source, GridText& grid, const GridHeader& header);

    Size size() const { return plan_.size(); }
    Symbol at(Square cell) { return plan_[cell]; }
    std::span<Symbol> row(int number) { return plan_.row(number); }
    std::size_t count(Symbol symbol) const { return counts_[symbol]; }
    /// The symbols that occur, the commonest first.
    std::vector<Symbol> symbols() const;
    /// The first cell that holds a symbol. Requires that one does.
    Square find(Symbol symbol);

    /// Whether three symbols and the marks fill three quarters of the cells. That is true of a
    /// maze, but not of a table of numbers.
    bool hasFewSymbols() const { return hasFewSymbols_; }
    /// How many blank cells every row begins with.
    std::size_t indent() const { return indent_; }
    std::string_view placeOf(Square cell) const;
    /// The symbol as the file has it, in UTF-8.
    std::string toUtf8(Symbol symbol) const;

    /// Requires that each symbol has been replaced by 0 or `MazePlan::closedCell`.
    Maze build() && { return std::move(plan_).build(); }

private:
    Size measure(const GridHeader& header);
    std::size_t widthOf(std::span<const std::size_t> lengths, bool blanksAreCells,
                        const GridHeader& header);
    Symbol symbolOf(std::string_view cell);
    void fill(int number);

    const Source& source_;
    GridText& grid_;
    std::size_t indent_ = 0;
    bool hasFewSymbols_ = true;
    std::vector<std::string_view> words_;
    std::array<std::size_t, 256> counts_{};
    MazePlan plan_;
};

} // namespace mazestack
