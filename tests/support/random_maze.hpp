#pragma once

#include <mazestack/maze.hpp>

namespace mazestack::test {

/// Inside a property: a maze of up to `longestSide` squares each way, with anything from no
/// obstacles to many, so with loops and with parts that cannot be reached. Its ends are open, it
/// has one finish, and that may be its start.
Maze randomMaze(Model model, int longestSide);

/// Inside a property: any of the 24 orders.
DirectionOrder randomOrder();

/// The sample in the wall-maze assignment's handout.
Maze handoutMaze();

} // namespace mazestack::test
