#pragma once

#include "export/export.hpp"
#include "io/progress.hpp"
#include "render/scene.hpp"

namespace mazestack {

/// What an export returns when its `Progress` has asked it to stop.
std::unexpected<QString> cancelled();
std::unexpected<QString> outOfMemory();

/// The search that an export shows, and all else that its scenes point to.
class Stage {
public:
    /// The maze must outlive it.
    Stage(const Maze& maze, const ExportJob& job);

    const Maze& maze() const { return search_.maze(); }
    const ExportJob& job() const { return job_; }
    const Search& search() const { return search_; }

    /// Goes to a step, or to the end of the search if that comes first.
    void seek(StepNumber step) { search_.seek(step); }
    /// Like `seek`, but only forwards, and it can be cancelled.
    Saved runTo(StepNumber step, const Progress& progress);

    /// The present step, of which a share from 0 to 1 has been carried out.
    Scene scene(double share = 1) const;

private:
    ExportJob job_;
    Search search_;
    std::optional<SquareStack> shortest_;
};

} // namespace mazestack
