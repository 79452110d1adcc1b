#pragma once

#include "check/check.hpp"
#include "check/replay/replay.hpp"

namespace mazestack::check {

struct Findings {
    /// Everything in the answer that may be its result. Of two proofs, the better comes first.
    std::vector<Finding> all;
    Printed printed;
};

Findings findAndReplay(Request& request, const Screen& screen, const Habits* habits);

/// Gives the verdict, by the table that the manual's page on answers quotes.
Judgement decide(const Maze& maze, const std::vector<Finding>& findings,
                 const std::string& guessAboutMaze);

} // namespace mazestack::check
