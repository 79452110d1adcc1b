#include "render/looks.hpp"

namespace mazestack {
namespace {

using enum Direction;

/// The directions in which a path leaves a square that is on it.
unsigned armsOf(const SquareStack& path, Square square) {
    const Size grid = path.grid();
    const std::uint8_t* marks = &path.marks()[grid.indexOf(square)];
    const Square bottom = *path.begin();
    const auto arm = [&](Direction way, bool exists, std::ptrdiff_t offset) {
        const unsigned linksBack = mark::onStack | mark::linkTo(opposite(way));
        const bool isAbove = exists && (marks[offset] & (mark::onStack | mark::link)) == linksBack;
        return isAbove && square + way != bottom ? bit(way) : 0U;
    };
    const unsigned down = square == bottom ? 0 : bit(mark::linkIn(*marks));
    return down | arm(Up, square.row > 0, -grid.cols) | arm(Left, square.col > 0, -1) |
           arm(Down, square.row + 1 < grid.rows, grid.cols) |
           arm(Right, square.col + 1 < grid.cols, 1);
}

void findTerrain(const Maze& maze, Square first, std::span<Look> row) {
    const std::uint8_t* here = &maze.bytes()[maze.size().indexOf(first)];
    if (maze.model() == Model::Cells) {
        std::transform(here, here + row.size(), row.begin(), [](std::uint8_t cell) {
            return (cell & Maze::closedBit) != 0 ? look::closed : Look{0};
        });
        return;
    }
    const std::uint8_t* above = first.row > 0 ? here - maze.cols() : here;
    unsigned before = first.col > 0 ? here[-1] : 0;
    for (std::size_t col = 0; col < row.size(); ++col) {
        const unsigned walls = ~unsigned{here[col]};
        const unsigned touching =
            (walls & (bit(Up) | bit(Left))) | (~before & bit(Up)) | (~above[col] & bit(Left));
        row[col] = static_cast<Look>(((walls & bit(Up)) != 0 ? look::wallAbove : 0) |
                                     ((walls & bit(Left)) != 0 ? look::wallLeft : 0) |
                                     (touching != 0 ? look::post : 0));
        before = here[col];
    }
}

void addPath(const SquareStack& path, unsigned shift, Square first, std::span<Look> row) {
    const std::uint8_t* marks = &path.marks()[path.grid().indexOf(first)];
    for (std::size_t col = 0; col < row.size(); ++col) {
        if ((marks[col] & mark::onStack) != 0) {
            const Square square{first.col + static_cast<int>(col), first.row};
            row[col] |= static_cast<Look>(armsOf(path, square) << shift);
        } else {
            row[col] |= (marks[col] & mark::visited) != 0 ? look::popped : Look{0};
        }
    }
}

} // namespace

Looks looksOf(const Scene& scene, QRect squares) {
    Looks looks{squares, std::vector<Look>(Size{squares.width(), squares.height()}.area())};
    for (Square first{squares.left(), squares.top()}; first.row <= squares.bottom(); ++first.row) {
        const auto row = std::span(looks.squares).subspan(looks.indexOf(first), squares.width());
        findTerrain(scene.maze(), first, row);
        addPath(scene.search->stack(), look::threadShift, first, row);
        if (scene.shortest != nullptr) {
            addPath(*scene.shortest, look::shortestShift, first, row);
        }
    }
    const auto leaveOut = [&](Square square, unsigned bits) {
        if (squares.contains(square.col, square.row)) {
            looks.squares[looks.indexOf(square)] &= static_cast<Look>(~bits);
        }
    };
    if (const auto& motion = scene.motion) { // the markers draw what moves
        leaveOut(motion->square, look::popped | 0x0FU << look::threadShift);
        if (const auto way = directionBetween(motion->base, motion->square)) {
            leaveOut(motion->base, unsigned{bit(*way)} << look::threadShift);
        }
    }
    return looks;
}

} // namespace mazestack
