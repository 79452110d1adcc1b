#pragma once

#include "export/stage.hpp"

namespace mazestack {

/// Animates the steps from the job's first to the stage's present one, in an endless loop.
Saved writeGif(QIODevice& out, Stage& stage, const Progress& progress);

} // namespace mazestack
