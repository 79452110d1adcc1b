#pragma once

#include "run/trial.hpp"

namespace mazestack::run {

struct LaunchSearch {
    /// The trial that works, or else the one that came nearest. It is null if nothing could be run.
    std::unique_ptr<Trial> best;
    int tries = 0;
    /// Set if nothing works, and the likeliest launch could not be built.
    std::optional<std::pair<Launch, Run>> failedBuild;
};

/// Tries the possible launches and spellings until one solves the control mazes. It stops after a
/// fixed number of tries, and after a fixed time.
LaunchSearch findLaunch(Program& program, const MazeSupply& supply, const TestOptions& options);

} // namespace mazestack::run
