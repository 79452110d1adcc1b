#pragma once

#include <mazestack/maze.hpp>

namespace mazestack {

/// Makes a maze smaller for as long as a program still `fails` on it. It first tries the tiny
/// mazes. Then it joins rows and columns, and then it closes passages.
Maze shrink(Maze maze, const std::vector<Maze>& tinyMazes,
            const std::function<bool(const Maze&)>& fails);

} // namespace mazestack
