// A fault may show in only some neighbour orders, so chance alone would let it through. Each maze
// here has a fixed skeleton that forces its faults in every order, and the seed fills in the rest.

#include <mazestack/pack.hpp>

#include "generate/random.hpp"
#include "marking/csv.hpp"
#include "model/conversion.hpp"
#include "text/translate.hpp"

#include <algorithm>
#include <sstream>

namespace mazestack {
namespace {

/// Digs a maze out of solid walls.
class Digger {
public:
    Digger(Size size, Square start) : maze_(size, Model::Walls), isTaken_(size.area()), at_(start) {
        for (std::size_t index = 0; index < size.area(); ++index) {
            maze_.setWall(size.squareAt(index), Direction::Left, true);
            maze_.setWall(size.squareAt(index), Direction::Down, true);
        }
        maze_.setStart(start);
        setAside(start);
    }

    /// Keeps `fill` away from a square.
    void setAside(Square square) { isTaken_[maze_.size().indexOf(square)] = true; }
    /// Opens a dead end of one square beside the last square of the corridor.
    void pocket(Direction side) {
        maze_.setWall(at_, side, false);
        setAside(at_ + side);
    }
    /// Goes on with the corridor that began at the start.
    void corridor(Direction direction, int length) {
        for (; length > 0; --length) {
            dig(at_, direction);
            at_ = at_ + direction;
        }
    }
    /// Joins each untouched square to the corridor in exactly one way.
    Maze fill(Random& random, Square finish) {
        while (!frontier_.empty()) {
            std::swap(frontier_[random.between(0, static_cast<int>(frontier_.size()) - 1)],
                      frontier_.back());
            const auto [square, direction] = frontier_.back();
            frontier_.pop_back();
            const auto next = maze_.neighbour(square, direction);
            if (next && !isTaken_[maze_.size().indexOf(*next)]) {
                dig(square, direction);
            }
        }
        maze_.setFinishes({finish});
        return maze_;
    }

private:
    void dig(Square from, Direction direction) {
        maze_.setWall(from, direction, false);
        setAside(from + direction);
        for (const Direction onward : allDirections) {
            frontier_.emplace_back(from + direction, onward);
        }
    }

    Maze maze_;
    std::vector<bool> isTaken_;
    std::vector<std::pair<Square, Direction>> frontier_;
    Square at_;
};

/// The start has three dead ends and one way out. Of two such mazes with opposite ways out, any
/// order meets a dead end first in at least one.
Maze crossroads(Random& random, Direction wayOut) {
    const Size size{random.between(6, 8), 5};
    Digger digger(size, {random.between(2, size.cols - 3), 2});
    for (const Direction side : allDirections) {
        if (side != wayOut) {
            digger.pocket(side);
        }
    }
    digger.corridor(wayOut, 1);
    return digger.fill(random, {wayOut == Direction::Left ? size.cols - 1 : 0, 4});
}

/// The only path runs along all four edges, in all four directions.
Maze spiral(Random& random, Size size) {
    Digger digger(size, {0, 0});
    digger.corridor(Direction::Right, size.cols - 1);
    digger.corridor(Direction::Down, size.rows - 1);
    digger.corridor(Direction::Left, size.cols - 1);
    digger.corridor(Direction::Up, size.rows - 3);
    digger.corridor(Direction::Right, 1);
    return digger.fill(random, {1, 2});
}

/// The finish is walled in, and every square around it can be reached, as can a loop.
Maze sealed(Random& random) {
    const Size size{random.between(6, 8), 5};
    const Square finish{random.between(3, size.cols - 2), random.between(2, 3)};
    Digger digger(size, {0, 0});
    digger.setAside(finish);
    digger.corridor(Direction::Right, 1);
    Maze maze = digger.fill(random, finish);
    maze.setWall({0, 0}, Direction::Down, false);
    maze.setWall({1, 1}, Direction::Up, false);
    maze.setWall({1, 1}, Direction::Left, false);
    return maze;
}

/// Any maze with one path between each two squares, but for a few walls taken down.
Maze plain(Random& random, Size size, Square finish, int loops = 0) {
    Digger digger(size, {0, 0});
    digger.corridor(size.cols > 1 ? Direction::Right : Direction::Down, 1);
    Maze maze = digger.fill(random, finish);
    for (; loops > 0; --loops) {
        const Square square{random.between(1, size.cols - 1), random.between(0, size.rows - 1)};
        maze.setWall(square, Direction::Left, false);
    }
    return maze;
}

std::vector<std::pair<std::string, Maze>> mazesOf(Random random) {
    const auto side = [&] { return random.between(6, 8); };
    const Size wide{side(), 4};
    const Size tall{4, side()};
    const int length = side();
    // The items of a braced list are made in order, so the seed means the same to every compiler.
    return {{"crossroads-east", crossroads(random, Direction::Right)},
            {"crossroads-west", crossroads(random, Direction::Left)},
            {"spiral-wide", spiral(random, wide)},
            {"spiral-tall", spiral(random, tall)},
            {"sealed", sealed(random)},
            {"same-square", plain(random, {4, 3}, {0, 0})},
            {"next-door", plain(random, {4, 3}, {1, 0})},
            {"one-row", plain(random, {length, 1}, {length - 1, 0})},
            {"one-column", plain(random, {1, length}, {0, length - 1})},
            {"loops", plain(random, {7, 5}, {6, 4}, 8)}};
}

struct Exposure {
    /// The beginning of the names of the mazes that, between them, expose the fault.
    std::string_view mazes;
    std::string_view fault;
    /// The least that an answer must hold to show it.
    std::string_view takes;
    std::string_view description;
};

// clang-format off
constexpr std::array<Exposure, 19> exposures{{
    {"crossroads", "start-not-marked", "drawing", "The start is never marked as visited."},
    {"crossroads", "dead-ends-left-in", "drawing", "Popped squares stay in the solution."},
    {"crossroads", "all-neighbours-pushed", "drawing", "All neighbours are pushed at once, and the stack is taken for the path."},
    {"crossroads", "no-backtracking", "drawing", "The search gives up at the first dead end."},
    {"crossroads", "unmarked-on-pop", "drawing", "A popped square becomes unvisited, so the search never stops."},
    {"crossroads", "breadth-first", "log", "A queue is used in place of the stack."},
    {"spiral", "rows-and-columns-swapped", "drawing", "A square is read as (row, column)."},
    {"spiral", "wall-from-wrong-side", "drawing", "In one direction, the wall of the wrong square is tested."},
    {"spiral", "edge-left-out", "drawing", "Off by one: the first or last row or column is never entered."},
    {"spiral", "direction-left-out", "drawing", "One of the four neighbours is never tried."},
    {"sealed", "edge-overrun", "drawing", "Off by one: a square beyond an edge is looked at, which crashes."},
    {"sealed", "wall-ignored", "drawing", "In one direction, walls are not tested."},
    {"sealed", "empty-stack", "drawing", "An empty stack is not noticed, which crashes."},
    {"sealed", "nothing-marked", "drawing", "Only the square just left is avoided, so the search circles for ever."},
    {"same-square", "start-is-finish", "path or log", "The finish is looked for only among the neighbours."},
    {"next-door", "end-left-out", "path", "The solution lacks its start or its finish."},
    {"one-row", "square-maze-assumed", "drawing", "The number of rows is also used as the number of columns."},
    {"one-column", "square-maze-assumed", "drawing", "The number of columns is also used as the number of rows."},
    {"loops", "past-finish", "drawing", "The search does not stop at the finish."},
}};
// clang-format on

/// A maze of the pack as cells. It has no border, so that a solver must mind the edges itself.
Maze packMazeAsCells(std::string_view name, const Maze& walls) {
    Maze cells = roomsAsCells(walls, {2 * walls.cols() - 1, 2 * walls.rows() - 1});
    const Square finish = walls.finishes().front();
    cells.setStart({2 * walls.start().col, 2 * walls.start().row});
    cells.setFinishes({name == "next-door" ? finish : Square{2 * finish.col, 2 * finish.row}});
    return cells;
}

/// Shuts every way into the finishes.
void wallInFinishes(Maze& maze) {
    for (const Square finish : maze.finishes()) {
        for (const Square next : maze.moves(finish)) {
            if (!maze.isFinish(next)) {
                maze.model() == Model::Cells
                    ? maze.setClosed(next, true)
                    : maze.setWall(finish, *directionBetween(finish, next), true);
            }
        }
    }
}

struct SpelledMaze {
    Maze maze;
    WrittenMaze written;
    bool hasOwnEnds = true;
};

/// The error says why the maze is left out.
std::expected<SpelledMaze, std::string> spelled(std::string_view name, const Maze& planned,
                                                const Spelling& spelling,
                                                const Services& services) {
    auto maze = spelling.adapt(planned, services);
    if (!maze) {
        return std::unexpected(maze.error());
    }
    const int border = (maze->cols() - planned.cols()) / 2;
    const auto inside = [&](Square square) {
        return Square{square.col + border, square.row + border};
    };
    const bool hasOwnEnds = maze->start() == inside(planned.start()) &&
                            maze->finishes() == std::vector{inside(planned.finishes().front())};
    if (!hasOwnEnds && name == "sealed") {
        wallInFinishes(*maze);
    }
    auto written = spelling.write(*maze, services);
    if (!written) {
        return std::unexpected(written.error());
    }
    if (!hasOwnEnds && (name == "same-square" || name == "next-door" ||
                        (shortestLength(*maze) == 0) != (name == "sealed"))) {
        return std::unexpected(translate(
            "such a file cannot have its start and its finish where this maze needs them"));
    }
    return SpelledMaze{std::move(*maze), std::move(*written), hasOwnEnds};
}

/// Cells have no sides, and inside a border no edge is ever reached.
bool stillExposes(const SpelledMaze& spelled, const Spelling& spelling, std::string_view fault) {
    return (spelled.hasOwnEnds || fault == "empty-stack") &&
           (spelled.maze.model() == Model::Walls || fault != "wall-from-wrong-side") &&
           (spelling.borderWidth() == 0 || !fault.starts_with("edge-"));
}

} // namespace

MazePack makePackWith(const PackOptions& options, const Services& services) {
    const Spelling spelling =
        options.like ? *options.like
                     : Spelling::of(options.cells ? "S.\n#F\n" : "2 1\n0 0\n1 0\nL_\n").value();
    const bool isOfCells = spelling.reading().maze.model() == Model::Cells;
    const std::string extension = spelling.reading().lattice ? ".png" : ".txt";
    MazePack pack;
    std::string moved;
    bool needsOptions = false;
    std::ostringstream manifest;
    writeCsvRow(manifest, {"maze", "fault", "takes", "description"});
    for (const auto& [name, walls] : mazesOf(Random(options.seed))) {
        const auto one =
            spelled(name, isOfCells ? packMazeAsCells(name, walls) : walls, spelling, services);
        if (!one) {
            pack.notes.push_back(translate("{} is left out: {}.", name, one.error()));
            continue;
        }
        moved += one->hasOwnEnds ? "" : (moved.empty() ? "" : ", ") + name;
        std::ranges::copy_if(
            one->written.losses, std::back_inserter(pack.notes),
            [&](const std::string& loss) { return std::ranges::count(pack.notes, loss) == 0; });
        needsOptions = needsOptions || one->written.needsOptions;
        pack.files.push_back({name + extension, one->written.bytes});

        std::ostringstream key;
        Search search(one->maze);
        search.seek(endOfSearch);
        drawText(search, key);
        pack.files.push_back({"keys/" + name + ".txt", key.str()});

        for (const auto& [mazes, fault, takes, description] : exposures) {
            if (name.starts_with(mazes) && stillExposes(*one, spelling, fault)) {
                writeCsvRow(manifest, {name, fault, takes, description});
            }
        }
    }
    if (!moved.empty()) {
        pack.notes.push_back(
            translate("Such a file cannot mark its ends anywhere, so these mazes have them where "
                      "its reader looks, and the manifest claims less for them: {}.",
                      moved));
    }
    if (needsOptions) {
        pack.notes.push_back(translate("Some of these files leave their symbols or their header in "
                                       "doubt: grade with the same --like."));
    }
    pack.files.push_back({"manifest.csv", manifest.str()});
    return pack;
}

std::vector<PackFile> makePack(std::uint64_t seed) {
    return makePackWith({.seed = seed}).files;
}

} // namespace mazestack
