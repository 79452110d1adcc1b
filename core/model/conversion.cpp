#include "model/conversion.hpp"

#include "model/rows.hpp"
#include "text/translate.hpp"

#include <algorithm>

namespace mazestack {
namespace {

void copyEnds(const Maze& from, Maze& to, const auto& move) {
    std::vector<Square> finishes = from.finishes();
    std::ranges::transform(finishes, finishes.begin(), move);
    to.setStart(move(from.start()));
    to.setFinishes(std::move(finishes));
}

/// Why the cells at and below left of a square are not a room and a post, if they are not.
std::optional<std::string> faultAround(const Maze& cells, Square square) {
    const Square room = cellOf(square);
    const Square post{room.col - 1, room.row + 1};
    if (cells.isClosed(room)) {
        return translate(
            "this cell maze is no drawing of a wall maze: cell {} would be a square, but "
            "is closed",
            nameOf(room));
    }
    const bool innerPost = post.col > 0 && post.row < cells.rows() - 1;
    if (innerPost && !cells.isClosed(post) && cells.exits(post) != 0x0FU) {
        return translate(
            "this cell maze is no drawing of a wall maze: cell {} would be the end of a "
            "wall, but is open",
            nameOf(post));
    }
    return std::nullopt;
}

} // namespace

Maze toCells(const Maze& walls) {
    MazePlan plan({2 * walls.cols() + 1, 2 * walls.rows() + 1}, Model::Cells);
    std::ranges::fill(plan.bytes(), MazePlan::closedCell);
    const auto closedUnless = [](unsigned exit) { return static_cast<std::uint8_t>(exit == 0); };
    for (int row = 0; row < walls.rows(); ++row) {
        const auto squares = rowOf(walls, row);
        const auto rooms = plan.row(2 * row + 1);
        const auto below = plan.row(2 * row + 2);
        for (std::size_t col = 0; col < squares.size(); ++col) {
            rooms[2 * col] = closedUnless(squares[col] & bit(Direction::Left));
            rooms[2 * col + 1] = 0;
            below[2 * col + 1] = closedUnless(squares[col] & bit(Direction::Down));
        }
    }
    Maze cells = std::move(plan).build();
    copyEnds(walls, cells, cellOf);
    return cells;
}

Maze withBorder(const Maze& cells) {
    MazePlan plan({cells.cols() + 2, cells.rows() + 2}, Model::Cells);
    std::ranges::fill(plan.bytes(), MazePlan::closedCell);
    const auto inside = [](Square cell) { return Square{cell.col + 1, cell.row + 1}; };
    for (std::size_t index = 0; index < cells.size().area(); ++index) {
        const Square cell = cells.size().squareAt(index);
        plan[inside(cell)] = cells.isClosed(cell) ? MazePlan::closedCell : 0;
    }
    Maze maze = std::move(plan).build();
    copyEnds(cells, maze, inside);
    return maze;
}

Maze roomsAsCells(const Maze& rooms, Size size) {
    MazePlan plan(size, Model::Cells);
    std::ranges::fill(plan.bytes(), MazePlan::closedCell);
    for (std::size_t index = 0; index < rooms.size().area(); ++index) {
        const Square room = rooms.size().squareAt(index);
        const Square cell{2 * room.col, 2 * room.row};
        plan[cell] = 0;
        for (const Direction way : {Direction::Right, Direction::Down}) {
            if (rooms.isOpen(room, way)) {
                plan[cell + way] = 0;
            }
        }
    }
    // An even side has a line to spare, through which a stub leads to the corner.
    plan[{size.cols - 1, 2 * (rooms.rows() - 1)}] = 0;
    plan[{size.cols - 1, size.rows - 1}] = 0;
    return std::move(plan).build();
}

std::expected<Maze, std::string> toWalls(const Maze& cells) {
    const Size size{cells.cols() / 2, cells.rows() / 2};
    if (size.area() == 0 || cells.cols() % 2 == 0 || cells.rows() % 2 == 0) {
        return std::unexpected(
            translate("a cell maze becomes a wall maze only if its sides are odd and "
                      "at least 3, and this one is {} by {}",
                      cells.cols(), cells.rows()));
    }
    MazePlan plan(size, Model::Walls);
    for (int row = 0; row < size.rows; ++row) {
        for (int col = 0; col < size.cols; ++col) {
            if (auto fault = faultAround(cells, {col, row})) {
                return std::unexpected(std::move(*fault));
            }
            const Square room = cellOf({col, row});
            plan[{col, row}] = (cells.isOpen(room, Direction::Left) ? 0 : MazePlan::wallLeft) |
                               (cells.isOpen(room, Direction::Down) ? 0 : MazePlan::wallBelow);
        }
    }
    Maze walls = std::move(plan).build();
    copyEnds(cells, walls, [&](Square cell) {
        return Square{std::min(cell.col / 2, size.cols - 1), std::min(cell.row / 2, size.rows - 1)};
    });
    return walls;
}

std::expected<Maze, std::string> toModel(const Maze& maze, Model target) {
    if (target == Model::Walls) {
        return toWalls(maze);
    }
    const Square beyond = cellOf({maze.cols(), maze.rows()});
    if (!withinLimits(beyond.col, beyond.row)) {
        return std::unexpected(translate(
            "as cells this maze would be {} by {}: the limits are {} a side and {} squares",
            beyond.col, beyond.row, maxSide, maxSquares));
    }
    return toCells(maze);
}

} // namespace mazestack
