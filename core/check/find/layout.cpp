#include "check/find/layout.hpp"

namespace mazestack::check {
namespace {

/// Finds the symbol that has a majority, if one has, in one pass.
struct Vote {
    Symbol leader = blank;
    int lead = 0;

    void add(Symbol symbol) {
        leader = lead == 0 ? symbol : leader;
        lead += symbol == leader ? 1 : -1;
    }
};

Fit placed(const Maze& maze, const Layout& layout) {
    Fit fit{{.size = maze.size(), .top = layout.top}};
    for (int row = 0; row < maze.rows(); ++row) {
        fit.drawing.rows.push_back(layout.y(row * layout.slots + layout.slots - 1));
    }
    fit.drawing.bottom = layout.y(maze.rows() * layout.slots + layout.slots - 2);
    return fit;
}

/// The square that a wall's slot belongs to, and the side on which it lies.
std::pair<Square, Direction> ownerOf(Square slot) {
    const Square square{std::max(slot.col - 1, 0) / 2, std::max(slot.row - 1, 0) / 2};
    if (slot.col % 2 == 0) {
        return {square, slot.col == 0 ? Direction::Left : Direction::Right};
    }
    return {square, slot.row == 0 ? Direction::Up : Direction::Down};
}

/// Calls `visit(slot, isClosed)` for each place where a wall maze may have a wall.
void forEachWall(const Maze& maze, const auto& visit) {
    for (int row = 0; row <= 2 * maze.rows(); ++row) {
        for (int col = 1 - row % 2; col <= 2 * maze.cols(); col += 2) {
            visit(Square{col, row}, isClosedSlot(maze, {col, row}) == true);
        }
    }
}

/// A square of a wall maze shows what is at its centre or, if that is blank, anywhere inside it.
Symbol symbolIn(const Screen& screen, const Layout& layout, Square square,
                std::array<Symbol, 2> walls) {
    const Square slot{2 * square.col + 1, 2 * square.row + 1};
    Symbol shown = screen.at(layout.y(slot.row), layout.x(slot));
    const std::int64_t left = layout.x({slot.col - 1, 1});
    for (int y = layout.y(slot.row - 1) + 1; y < layout.y(slot.row + 1) && shown == blank; ++y) {
        for (std::int64_t x = left + 1; x < left + layout.pitch.cols && shown == blank; ++x) {
            const Symbol symbol = screen.at(y, x);
            shown = symbol == walls[0] || symbol == walls[1] ? blank : symbol;
        }
    }
    return shown;
}

Fit readWalls(const Screen& screen, const Maze& maze, const Layout& layout) {
    const auto at = [&](Square slot) { return screen.at(layout.y(slot.row), layout.x(slot)); };
    std::array<Vote, 2> votes; // for upright walls, and for level ones
    forEachWall(maze, [&](Square slot, bool isClosed) {
        if (isClosed) {
            votes[slot.col % 2].add(at(slot));
        }
    });
    const std::array walls{votes[0].leader, votes[1].leader};
    Fit fit = placed(maze, layout);
    forEachWall(maze, [&](Square slot, bool isClosed) {
        const Symbol symbol = at(slot);
        const bool isDrawn = symbol == walls[slot.col % 2] && symbol != blank;
        const auto [square, side] = ownerOf(slot);
        if (isDrawn == isClosed) {
            ++(isClosed ? fit.closed : fit.open);
        } else if (maze.neighbour(square, side)) {
            ++fit.misfits;
            fit.drawing.differences.push_back(
                {square, side, isDrawn ? std::nullopt : std::optional(symbol)});
        } else { // no path depends on the border, and it may have a door at each end
            fit.misfits += isEnd(maze, square) ? 0 : 1;
        }
    });
    fit.drawing.wall = walls[0];
    for (std::size_t index = 0; index < maze.size().area(); ++index) {
        const Symbol shown = symbolIn(screen, layout, maze.size().squareAt(index), walls);
        fit.misfits += shown == walls[0] && shown == walls[1] ? 1 : 0;
        fit.drawing.symbols.push_back(shown);
    }
    return fit;
}

/// If walls are drawn as lines, `-`, `|` and `+` all stand for the one wall symbol.
void joinLineSymbols(std::vector<Symbol>& cells, Symbol wall) {
    const auto isLine = [](Symbol one) { return one == '-' || one == '|' || one == '+'; };
    if (isLine(wall) && std::ranges::count(cells, '|') > 1 && std::ranges::count(cells, '-') > 1) {
        std::ranges::replace_if(cells, isLine, wall);
    }
}

} // namespace

std::optional<bool> isClosedSlot(const Maze& maze, Square slot) {
    if (maze.model() == Model::Cells) {
        return maze.isClosed(slot);
    }
    if (slot.col % 2 == slot.row % 2) {
        return std::nullopt;
    }
    const auto [square, side] = ownerOf(slot);
    return !maze.isOpen(square, side);
}

Fit readCells(std::vector<Symbol> cells, const Maze& maze, const Layout& layout) {
    Fit fit = placed(maze, layout);
    Vote wall;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (maze.isClosed(maze.size().squareAt(index))) {
            wall.add(cells[index]);
        }
    }
    const auto isAssignments = [](Symbol symbol) {
        return symbol < 0x80 && std::string_view("#.*SF").contains(characterIn(symbol));
    };
    fit.drawing.isAssignments = maze.model() == Model::Cells &&
                                cells[maze.size().indexOf(maze.start())] == 'S' &&
                                std::ranges::all_of(cells, isAssignments);
    wall.leader = fit.drawing.isAssignments ? Symbol{'#'} : wall.leader;
    joinLineSymbols(cells, wall.leader);
    const bool hasWalls = wall.lead > 0 || wall.leader != blank;
    std::set<Symbol> kinds;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Square cell = maze.size().squareAt(index);
        const Symbol symbol = cells[index];
        const bool isDrawn = hasWalls && symbol == wall.leader;
        if (isDrawn == maze.isClosed(cell)) {
            ++(isDrawn ? fit.closed : fit.open);
        } else if (!isEnd(maze, cell)) {
            ++fit.misfits;
            fit.drawing.differences.push_back(
                {cell, std::nullopt, isDrawn ? std::nullopt : std::optional(symbol)});
        }
        if (!maze.isClosed(cell) && !isEnd(maze, cell)) {
            kinds.insert(symbol);
        }
    }
    fit.kinds = static_cast<int>(kinds.size());
    fit.drawing.wall = hasWalls ? wall.leader : Symbol{0};
    fit.drawing.symbols = std::move(cells);
    return fit;
}

Fit readLayout(const Screen& screen, const Maze& maze, const Layout& layout) {
    if (maze.model() == Model::Walls) {
        return readWalls(screen, maze, layout);
    }
    std::vector<Symbol> cells(maze.size().area());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Square cell = maze.size().squareAt(index);
        cells[index] = screen.at(layout.y(cell.row), layout.x(cell));
    }
    return readCells(std::move(cells), maze, layout);
}

} // namespace mazestack::check
