#include "state/edits.hpp"

#include <algorithm>

namespace mazestack {
namespace {

QRect around(Square square) {
    return {square.col - 1, square.row - 1, 3, 3};
}

QRect swapWith(SetWall& edit, Maze& maze) {
    maze.setWall(edit.square, edit.side,
                 std::exchange(edit.wall, !maze.isOpen(edit.square, edit.side)));
    return around(edit.square);
}

QRect swapWith(SetCell& edit, Maze& maze) {
    maze.setClosed(edit.cell, std::exchange(edit.closed, maze.isClosed(edit.cell)));
    return around(edit.cell);
}

QRect swapWith(SetEnds& edit, Maze& maze) {
    maze.setStart(std::exchange(edit.start, maze.start()));
    maze.setFinishes(std::exchange(edit.finishes, maze.finishes()));
    return {};
}

QRect swapWith(Resize& edit, Maze& maze) {
    const Model model = maze.model();
    // The lowest shared row counts as margin, since one size has the outer wall under it.
    const Size shared{std::min(maze.cols(), edit.size.cols),
                      std::min(maze.rows(), edit.size.rows) - 1};
    const auto marginFrom = [&](int row) { return row < shared.rows ? shared.cols : 0; };

    MazePlan plan(edit.size, model);
    Resize inverse{maze.size(), {}};
    std::vector<std::uint8_t> line(static_cast<std::size_t>(maze.cols()));
    for (int row = 0; row < maze.rows(); ++row) {
        const int kept = row + 1 < maze.rows() ? 0xFF : ~MazePlan::wallBelow;
        std::ranges::transform(
            maze.bytes().subspan(maze.size().indexOf({0, row}), line.size()), line.begin(),
            [=](auto square) { return static_cast<std::uint8_t>(planOf(square, model) & kept); });
        if (row <= shared.rows) {
            std::copy_n(line.begin(), shared.cols, plan.row(row).begin());
        }
        inverse.margin.insert(inverse.margin.end(), line.begin() + marginFrom(row), line.end());
    }
    auto next = edit.margin.begin();
    for (int row = 0; row < edit.size.rows && next != edit.margin.end(); ++row) {
        const auto part = plan.row(row).subspan(marginFrom(row));
        next = std::ranges::copy_n(next, std::ssize(part), part.begin()).in;
    }

    Maze resized = std::move(plan).build();
    resized.setStart(maze.start());
    resized.setFinishes(maze.finishes());
    maze = std::move(resized);
    edit = std::move(inverse);
    return {0, 0, maze.cols(), maze.rows()};
}

} // namespace

QRect apply(Change& edit, Maze& maze) {
    return std::visit([&](auto& change) { return swapWith(change, maze); }, edit);
}

std::vector<Change> resizing(const Maze& maze, Size size) {
    std::vector<Change> edits;
    const auto moveInside = [&](Square end) {
        end = {std::min(end.col, size.cols - 1), std::min(end.row, size.rows - 1)};
        if (maze.isClosed(end)) {
            edits.emplace_back(SetCell{end, false});
        }
        return end;
    };
    SetEnds ends{moveInside(maze.start()), maze.finishes()};
    std::ranges::transform(ends.finishes, ends.finishes.begin(), moveInside);
    edits.emplace_back(std::move(ends));
    edits.emplace_back(Resize{size, {}});
    return edits;
}

} // namespace mazestack
