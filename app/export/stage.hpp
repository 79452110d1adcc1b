#pragma once

#include "export/export.hpp"
#include "io/progress.hpp"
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
    /// At step 0. It must not be used if it was cancelled.
    Stage(const Maze& maze, const ExportJob& job, const Progress& progress = {});

    const ExportJob& job() const { return job_; }
    const Maze& maze() const { return panes_.front().search.maze(); }
    /// The step of the search that has come furthest.
    StepNumber now() const;

    /// Moves all the searches. Returns false if it was cancelled.
    bool seek(StepNumber step, const Progress& progress = {});
    /// The present step, at rest.
    std::vector<Scene> scenes() const { return scenes(StepAnimation::Kind::Slide, 0); }
    /// The same, with some beats of its animation still to come.
    std::vector<Scene> scenes(StepAnimation::Kind kind, double beatsLeft) const;
    /// For each beat in which the present step unfolds, whether the picture moves in it.
    /// The last beat comes first.
    std::vector<bool> movingBeats() const;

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
