// make_mazes SIDE FOLDER
// Writes each kind of benchmark maze as FOLDER/KIND.txt, the same bytes everywhere.

#include <mazestack/generate.hpp>

#include "generate/random.hpp"

#include <fstream>
#include <iostream>
#include <string>

using namespace mazestack;

namespace {

/// With the finish walled in, so that the search visits all the rest.
Maze sealed(Maze maze) {
    for (const Direction side : allDirections) {
        maze.setWall(maze.finishes().front(), side, true);
    }
    return maze;
}

/// With one wall in five taken down. The ends are swapped, or the search would soon slip along the
/// top and the right side to the finish.
Maze withLoops(Maze maze) {
    maze.setStart(maze.finishes().front());
    maze.setFinishes({{0, 0}});
    Random random(2);
    for (std::size_t index = 0; index < maze.size().area(); ++index) {
        for (const Direction side : {Direction::Right, Direction::Down}) {
            if (random.chance(20)) {
                maze.setWall(maze.size().squareAt(index), side, false);
            }
        }
    }
    return maze;
}

/// Open rows that are linked at alternate ends, for the deepest stack.
Maze serpentine(Size size) {
    MazePlan plan(size, Model::Walls);
    std::ranges::fill(plan.bytes(), MazePlan::wallBelow);
    for (int row = 0; row < size.rows; ++row) {
        plan[{row % 2 == 0 ? size.cols - 1 : 0, row}] = 0;
    }
    return std::move(plan).build();
}

} // namespace

int main(int argc, char** argv) {
    const int side = argc == 3 ? std::stoi(argv[1]) : 0;
    if (!withinLimits(side, side)) {
        std::cerr << "usage: make_mazes SIDE FOLDER\n";
        return 2;
    }
    const auto save = [&](const char* kind, const Maze& maze) {
        std::ofstream out(std::string(argv[2]) + '/' + kind + ".txt", std::ios::binary);
        return writeMaze(maze, "course", out) && out.flush();
    };
    const Size size{side, side};
    const Maze kruskal = *generate({size, Style::Kruskal});
    if (save("kruskal", kruskal) && save("sealed", sealed(kruskal)) &&
        save("loops", withLoops(kruskal)) && save("backtracker", *generate({size})) &&
        save("serpentine", serpentine(size))) {
        return 0;
    }
    std::cerr << "cannot write to " << argv[2] << '\n';
    return 2;
}
