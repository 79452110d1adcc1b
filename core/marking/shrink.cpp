#include "marking/shrink.hpp"

#include "check/find/find.hpp"

#include <algorithm>

namespace mazestack {
namespace {

Maze transposed(const Maze& maze) {
    Maze turned({maze.rows(), maze.cols()}, maze.model());
    const auto turn = [](Square square) { return Square{square.row, square.col}; };
    for (std::size_t index = 0; index < maze.size().area(); ++index) {
        const Square square = maze.size().squareAt(index);
        if (maze.model() == Model::Cells) {
            turned.setClosed(turn(square), maze.isClosed(square));
        } else {
            turned.setWall(turn(square), Direction::Up, !maze.isOpen(square, Direction::Left));
            turned.setWall(turn(square), Direction::Left, !maze.isOpen(square, Direction::Up));
        }
    }
    turned.setStart(turn(maze.start()));
    turned.setFinishes({turn(maze.finishes().front())});
    return turned;
}

/// Joins a column and the next into one. The new column is open wherever a kept one was open.
Maze withColumnsJoined(const Maze& maze, int col, bool keepsLeft, bool keepsRight) {
    Maze smaller({maze.cols() - 1, maze.rows()}, maze.model());
    const auto moved = [&](Square end) {
        return Square{end.col > col ? end.col - 1 : end.col, end.row};
    };
    smaller.setStart(moved(maze.start()));
    Square finish = moved(maze.finishes().front());
    if (finish == smaller.start() && !maze.isFinish(maze.start()) && maze.rows() > 1) {
        finish.row += finish.row > 0 ? -1 : 1; // the ends stay apart
    }
    smaller.setFinishes({finish});
    const bool isOfCells = maze.model() == Model::Cells;
    const auto isOpen = [&](Square old) {
        return isOfCells ? !maze.isClosed(old) : maze.isOpen(old, Direction::Down);
    };
    for (std::size_t index = 0; index < smaller.size().area(); ++index) {
        const Square square = smaller.size().squareAt(index);
        const Square old{square.col > col ? square.col + 1 : square.col, square.row};
        const bool opens = square.col != col ? isOpen(old)
                                             : (keepsLeft && isOpen(old)) ||
                                                   (keepsRight && isOpen(old + Direction::Right));
        if (isOfCells) {
            smaller.setClosed(square, !opens && !check::isEnd(smaller, square));
        } else {
            smaller.setWall(square, Direction::Down, !opens);
            smaller.setWall(square, Direction::Left, !maze.isOpen(old, Direction::Left));
        }
    }
    return smaller;
}

std::vector<Maze> smallerThan(const Maze& maze) {
    constexpr std::size_t mostSquaresToClose = 64;
    std::vector<Maze> mazes;
    const Maze turned = transposed(maze);
    for (const auto& [left, right] : {std::pair(true, true), {true, false}, {false, true}}) {
        for (int col = maze.cols() - 2; col >= 0; --col) {
            mazes.push_back(withColumnsJoined(maze, col, left, right));
        }
        for (int row = maze.rows() - 2; row >= 0; --row) {
            mazes.push_back(transposed(withColumnsJoined(turned, row, left, right)));
        }
    }
    // In a maze that stays large, a run for each passage would take too long.
    for (std::size_t index = 0;
         index < maze.size().area() && maze.size().area() <= mostSquaresToClose; ++index) {
        const Square square = maze.size().squareAt(index);
        if (maze.model() == Model::Cells && !maze.isClosed(square) && !check::isEnd(maze, square)) {
            mazes.emplace_back(maze).setClosed(square, true);
        }
        for (const Direction side : {Direction::Right, Direction::Down}) {
            if (maze.model() == Model::Walls && maze.isOpen(square, side)) {
                mazes.emplace_back(maze).setWall(square, side, true);
            }
        }
    }
    return mazes;
}

} // namespace

Maze shrink(Maze maze, const std::vector<Maze>& tinyMazes,
            const std::function<bool(const Maze&)>& fails) {
    // A start that is also the finish makes many programs fail for a reason of its own.
    const bool startsAtFinish = maze.isFinish(maze.start());
    std::vector<Maze> tried;
    const auto failsToo = [&](const Maze& one) {
        if (one.isFinish(one.start()) != startsAtFinish || std::ranges::count(tried, one) > 0) {
            return false;
        }
        tried.push_back(one);
        return fails(one);
    };
    std::vector<Maze> smaller;
    std::ranges::copy_if(tinyMazes, std::back_inserter(smaller),
                         [&](const Maze& one) { return one.size().area() < maze.size().area(); });
    while (true) {
        std::ranges::move(smallerThan(maze), std::back_inserter(smaller));
        const auto next = std::ranges::find_if(smaller, failsToo);
        if (next == smaller.end()) {
            return maze;
        }
        maze = *next;
        smaller.clear();
    }
}

} // namespace mazestack
