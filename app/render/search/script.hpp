#pragma once

#include <mazestack/any_search.hpp>

namespace mazestack {

/// Somebody's own pushes and pops from step 0, all of them legal.
using Script = std::vector<Step>;

/// Which search to show of a maze.
struct SearchChoice {
    Algorithm algorithm = Algorithm::Stack;
    DirectionOrder order;
    bool operator==(const SearchChoice&) const = default;
};

/// No search by this algorithm takes more steps in this maze.
StepNumber mostSteps(const Maze& maze, Algorithm algorithm);

/// Whether a search has come to its end, or to that of a script if there is one.
bool isAtEnd(const AnySearch& search, const Script* script);
/// Like `AnySearch::runTo`, but by a script if there is one.
std::size_t runTo(AnySearch& search, const Script* script, StepNumber target);

} // namespace mazestack
