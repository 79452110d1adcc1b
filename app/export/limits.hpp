#pragma once

#include "export/export.hpp"
#include "render/figure.hpp"

namespace mazestack {

/// The figure of a PNG, an SVG, a one-page PDF or a GIF.
Figure figureFor(const Maze& maze, const ExportJob& job);

/// Refuses a job that cannot be done, as far as that is clear without a search.
Saved checkJob(const Maze& maze, const ExportJob& job);
/// Refuses a range of steps that cannot be shown. `last` is the job's, or the search's if less.
Saved checkSteps(const Maze& maze, const ExportJob& job, StepNumber last);

/// How many squares a search could visit, at most.
std::int64_t openSquaresOf(const Maze& maze);

} // namespace mazestack
