#pragma once

#include "export/export.hpp"
#include "io/progress.hpp"
#include "render/scene.hpp"
#include "render/search/tracked_search.hpp"

#include <QCoreApplication>

namespace mazestack {

/// The context in which the exports' words are translated.
struct ExportText {
    Q_DECLARE_TR_FUNCTIONS(ExportText)
};

/// What an export returns when its `Progress` has asked it to stop.
inline std::unexpected<QString> cancelled() {
    return std::unexpected(ExportText::tr("the export was cancelled"));
}

inline std::unexpected<QString> outOfMemory() {
    return std::unexpected(ExportText::tr("there is not enough memory for a picture of this size"));
}

/// An export's job, and all that its scenes point to. The maze must outlive it.
class Stage {
public:
    /// At step 0. Worthless if it was cancelled.
    Stage(const Maze& maze, const ExportJob& job, const Progress& progress = {});

    const ExportJob& job() const { return job_; }
    const Maze& maze() const { return search().maze(); }
    /// The first one.
    const SearchView& search() const { return panes_.front().search; }
    /// The step of the search that has come furthest.
    StepNumber now() const;

    /// Moves all the searches. Returns false if it was cancelled.
    bool seek(StepNumber step, const Progress& progress = {});
    /// The present step, of which a share from 0 to 1 has been carried out.
    std::vector<Scene> scenes(double share = 1) const;

private:
    struct Pane {
        TrackedSearch search;
        std::optional<SquareNumbers> numbers;
    };
    ExportJob job_;
    std::vector<Pane> panes_;
    std::optional<ShortestPath> shortest_;
};

} // namespace mazestack
