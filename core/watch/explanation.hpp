#pragma once

#include "marking/result.hpp"

namespace mazestack {

/// The sentence on a search's first illegal step, such as "Maze.java:39 pushes (2, 0), but a wall
/// lies between it and (1, 0)." Requires that it has one.
std::string sentenceOnIllegalStep(const Maze& maze, const WatchedSearch& search);

/// Lets what was watched explain a wrong result. The verdict stays as it is. `earlier` is the same
/// program on a maze that it got right, or null.
void explainByWatch(Result& result, const WatchReport& report, const WatchedSearch* earlier);

} // namespace mazestack
