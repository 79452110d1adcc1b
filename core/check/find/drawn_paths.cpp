// No symbol is known to mean the path. So each symbol is a candidate, and so are several together.

#include "check/find/find.hpp"

#include <map>

namespace mazestack::check {
namespace {

/// For each symbol, the squares that show it. Walls and ends are left out.
using SquaresBySymbol = std::map<Symbol, std::vector<Square>>;

SquaresBySymbol squaresBySymbol(const Maze& maze, const Drawing& drawing) {
    SquaresBySymbol all;
    const bool showsWalls = maze.model() == Model::Cells;
    for (std::size_t index = 0; index < drawing.symbols.size(); ++index) {
        const Symbol symbol = drawing.symbols[index];
        const Square square = maze.size().squareAt(index);
        if ((symbol != drawing.wall || !showsWalls) && !isEnd(maze, square)) {
            all[symbol].push_back(square);
        }
    }
    return all;
}

/// How far some squares are from a path: how many of them do not lie between two others, and how
/// many ends they do not touch.
std::size_t flawsIn(const Maze& maze, const std::vector<Square>& squares) {
    const auto neighboursOf = [&](Square square) {
        return std::ranges::count_if(allDirections, [&](Direction way) {
            const bool hasWall = maze.model() == Model::Walls && !maze.isOpen(square, way);
            return !hasWall &&
                   (isEnd(maze, square + way) || std::ranges::binary_search(squares, square + way));
        });
    };
    return std::ranges::count_if(squares, [&](Square one) { return neighboursOf(one) != 2; }) +
           (neighboursOf(maze.start()) == 0 ? 2 : 0) +
           (neighboursOf(maze.finishes().front()) == 0 ? 2 : 0);
}

struct PathFinder {
    const Screen& screen;
    const Maze& maze;
    const Drawing& drawing;
    const Forms& known;
    SquaresBySymbol all = squaresBySymbol(maze, drawing);

    std::string formOf(Symbol symbol) const { return "drawing " + screen.nameOf(symbol); }

    /// The floor's symbol. If the drawing does not show it, every open square is marked.
    Symbol floor(const MazeFile& file, const Drawing& first) const {
        const SquaresBySymbol before = squaresBySymbol(maze, first);
        if (&first != &drawing && first.wall == drawing.wall && before.size() == 1 &&
            !drawing.isMask) {
            return before.begin()->first;
        }
        if (drawing.isMask && drawing.wall != 0) {
            return drawing.wall;
        }
        if (all.empty() || all.contains(blank)) {
            return blank;
        }
        const auto likeness = [&](const auto& entry) {
            const std::string name = screen.nameOf(entry.first);
            return std::tuple(name == file.floor,
                              name != "*" && !known.contains(formOf(entry.first)), name == ".",
                              name == "0", flawsIn(maze, entry.second));
        };
        const auto likeliest = std::ranges::max_element(all, {}, likeness);
        const bool isFilesFloor = std::get<0>(likeness(*likeliest));
        const bool mayBeFloor = std::get<1>(likeness(*likeliest)) &&
                                (all.size() > 1 || screen.nameOf(drawing.wall) != file.wall);
        return isFilesFloor || mayBeFloor ? likeliest->first : blank;
    }

    std::vector<Square> allBut(Symbol one, Symbol other) const {
        std::vector<Square> squares;
        for (const auto& [symbol, own] : all) {
            if (symbol != one && symbol != other) {
                squares.insert(squares.end(), own.begin(), own.end());
            }
        }
        std::ranges::sort(squares);
        return squares;
    }

    /// Arrows, letters or numbers make a path of several symbols, perhaps beside one for dead ends.
    std::vector<MarkSet> candidates(Symbol floor) const {
        constexpr std::size_t mostTried = 6;
        std::vector<std::pair<std::size_t, Symbol>> commonest;
        for (const auto& [symbol, squares] : all) {
            if (symbol != floor) {
                commonest.emplace_back(squares.size(), symbol);
            }
        }
        std::ranges::sort(commonest, std::greater{});
        std::vector<MarkSet> sets;
        for (const auto& [count, symbol] :
             std::span(commonest).first(std::min(commonest.size(), mostTried))) {
            sets.push_back({all.at(symbol), formOf(symbol)});
            if (commonest.size() > 2) {
                sets.push_back({allBut(floor, symbol), "drawing in several symbols"});
            }
        }
        if (commonest.size() > 1) {
            sets.push_back({allBut(floor, floor), "drawing in several symbols"});
        }
        return sets;
    }
};

} // namespace

DrawnPaths findDrawnPaths(const Screen& screen, const Maze& maze, const MazeFile& file,
                          const Drawing& drawing, const Drawing& first, const Forms& known) {
    const PathFinder finder{screen, maze, drawing, known};
    DrawnPaths paths{.isKnownForm = !known.empty(), .floor = finder.floor(file, first)};
    paths.candidates = finder.candidates(paths.floor);
    paths.marked = finder.allBut(paths.floor, paths.floor);
    const auto isKnown = [&](const MarkSet& set) {
        return known.empty() || known.contains(set.form);
    };
    std::optional<std::size_t> fewestFlaws;
    for (const MarkSet& set : paths.candidates) {
        const std::size_t flaws = flawsIn(maze, set.squares);
        if (isKnown(set) && flaws < fewestFlaws.value_or(flaws + 1)) {
            paths.likeliest = set;
            fewestFlaws = flaws;
        }
    }
    // One gap, one wall or one dead end gives up to this many flaws.
    constexpr std::size_t mostFlaws = 4;
    const bool isNearlyAPath =
        fewestFlaws <= std::min(mostFlaws, paths.likeliest.squares.size() / 2 + 1);
    // Among many symbols, such as the numbers of all the squares, one may look like that by chance.
    const bool isOneOfMany =
        finder.all.size() > 4 && paths.likeliest.squares.size() < paths.marked.size();
    // Some programs mark only every other cell: the rooms, and not the doors between them.
    const std::vector<Square>& marks = paths.likeliest.squares;
    const auto isOnOtherColour = [&](Square mark) {
        return (mark.col + mark.row + marks[0].col + marks[0].row) % 2 != 0;
    };
    const bool mayBeRooms = maze.model() == Model::Cells && fewestFlaws >= marks.size() &&
                            std::ranges::none_of(marks, isOnOtherColour);
    paths.isCertain = fewestFlaws && !isOneOfMany &&
                      (!known.empty() || (!mayBeRooms && (drawing.isAssignments || isNearlyAPath)));
    if (!paths.marked.empty() && finder.all.contains(paths.floor) && !drawing.isAssignments &&
        &first == &drawing && screen.nameOf(paths.floor) != file.floor) { // the floor was a guess
        paths.candidates.push_back({finder.all.at(paths.floor), finder.formOf(paths.floor)});
    }
    return paths;
}

} // namespace mazestack::check
