//   #####
//   #S..#      # closed, . open
//   ###F#

#include "formats/grid/grid_legend.hpp"
#include "model/rows.hpp"

namespace mazestack {
namespace {

/// The indices of the columns, written as `line` writes them for a grid of `oldCols` columns.
FilePattern::Field columnIndicesLike(std::string_view line, int oldCols) {
    line.remove_prefix(line.find_first_of(decimalDigits));
    line = line.substr(0, line.find_last_of(decimalDigits) + 1);
    const std::string separator(line.substr(1, line.find_first_of(decimalDigits, 1) - 1));
    // The corner may have an index too, which is then a 0 before the 1 of the first column.
    const bool hasCorner = !separator.empty() && line.ends_with(std::to_string(oldCols));
    const int first = line[0] - '0';
    return {line, [=](const Maze& maze, HeaderOrder) {
                std::string all = std::to_string(first);
                for (int index = first + 1; index < maze.cols() + (hasCorner ? 1 : first);
                     ++index) {
                    all += separator + std::to_string(separator.empty() ? index % 10 : index);
                }
                return all;
            }};
}

} // namespace

Losses gridLosses(const Maze& maze) {
    Losses losses;
    if (maze.isFinish(maze.start())) {
        losses.push_back(
            translate("A grid cannot mark a finish on its start: read it with --finish {},{}.",
                      maze.start().col, maze.start().row));
    }
    const auto isClosed = [&](Square cell) { return maze.isClosed(cell); };
    if (isClosed(maze.start()) || std::ranges::any_of(maze.finishes(), isClosed)) {
        losses.push_back(translate("An end that lies in a closed cell opens it."));
    }
    return losses;
}

std::string gridRowOf(const Maze& maze, int row, const GridSymbols& symbols) {
    const auto cells = rowOf(maze, row);
    const char wall = row == 0 || row + 1 == maze.rows() ? symbols.border : symbols.wall;
    std::string line(cells.size(), ' ');
    std::ranges::transform(cells, line.begin(), [wall, floor = symbols.floor](std::uint8_t cell) {
        return (cell & Maze::closedBit) != 0 ? wall : floor;
    });
    for (const int col : {0, maze.cols() - 1}) {
        line[col] = maze.isClosed({col, row}) ? symbols.border : symbols.floor;
    }
    for (const Square finish : finishesIn(maze, row)) {
        line[finish.col] = symbols.finish.value_or(line[finish.col]);
    }
    if (maze.start().row == row && symbols.start) {
        line[maze.start().col] = *symbols.start;
    }
    return line;
}

void writeGrid(const Maze& maze, std::ostream& out, const Services& services) {
    writeRows(maze, out, services, [](const Maze& same, int row) {
        return gridRowOf(same, row, {.start = 'S', .finish = 'F'});
    });
}

void describeCells(const GridText& grid, GridCells& cells, const Legend& legend,
                   FilePattern& pattern) {
    pattern.lines = grid.rows;
    pattern.firstRowIndex = grid.firstRowIndex;
    if (!grid.columnIndices.empty()) {
        pattern.fields.push_back(columnIndicesLike(grid.columnIndices, cells.size().cols));
    }
    pattern.indent = grid.splitter.isPacked() ? cells.indent() : 0;
    pattern.placesIn = [splitter = grid.splitter, indent = cells.indent()](std::string_view row) {
        auto places = splitter.placesIn(row);
        places.erase(places.begin(),
                     places.begin() + static_cast<std::ptrdiff_t>(std::min(indent, places.size())));
        return places;
    };
    std::map<Role, char> commonest;
    for (const Symbol symbol : cells.symbols()) {
        const Role role = legend.roles[symbol];
        const Square first = cells.find(symbol);
        const auto places = pattern.placesIn(grid.rows[first.row]);
        if (first.col < std::ssize(places)) {
            pattern.examples[static_cast<char>(symbol)] = places[first.col];
        }
        pattern.roles.push_back({cells.toUtf8(symbol), role});
        commonest.try_emplace(role, static_cast<char>(symbol));
    }
    const auto symbolFor = [&](Role role) {
        return commonest.contains(role) ? std::optional(commonest[role]) : std::nullopt;
    };
    // A file may lack one of the two symbols, as an open room does. Then a usual one is chosen.
    const char floor = symbolFor(Role::Floor).value_or('.');
    const char wall = symbolFor(Role::Wall)
                          .value_or(floor == '0'   ? '1'
                                    : floor == '1' ? '0'
                                    : floor == '#' ? 'X'
                                                   : '#');
    for (const auto& [role, symbol] : {std::pair{Role::Floor, floor}, {Role::Wall, wall}}) {
        if (!commonest.contains(role)) {
            pattern.roles.push_back({{symbol}, role});
        }
    }
    GridSymbols symbols{wall, wall, floor, symbolFor(Role::Start), symbolFor(Role::Finish)};
    // The border may have a wall symbol of its own.
    const Symbol corner = cells.at({0, 0});
    const auto inner = std::ranges::find_if(cells.symbols(), [&](Symbol one) {
        return one != corner && legend.roles[one] == Role::Wall;
    });
    if (legend.roles[corner] == Role::Wall && inner != cells.symbols().end() &&
        cells.count(corner) <= 2UZ * (cells.size().cols + cells.size().rows)) {
        symbols.border = static_cast<char>(corner);
        symbols.wall = static_cast<char>(*inner);
    }
    pattern.symbolsFor = [symbols](const Maze& maze, int row) {
        return gridRowOf(maze, row, symbols);
    };
}

} // namespace mazestack
