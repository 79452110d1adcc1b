#include "export/stage.hpp"

#include "export/export_text.hpp"

namespace mazestack {
namespace {

constexpr std::int64_t stepsBetweenReports = 1 << 22;

} // namespace

std::unexpected<QString> cancelled() {
    return std::unexpected(ExportText::tr("the export was cancelled"));
}

std::unexpected<QString> outOfMemory() {
    return std::unexpected(ExportText::tr("there is not enough memory for a picture of this size"));
}

Stage::Stage(const Maze& maze, const ExportJob& job) : job_(job), search_(maze, job.order) {
    if (job.withShortest) {
        shortest_ = shortestPath(maze);
    }
}

Saved Stage::runTo(StepNumber step, const Progress& progress) {
    const double most =
        std::min(static_cast<double>(step.value), 2 * static_cast<double>(maze().size().area()));
    while (search_.stepNumber() < step && !search_.finished()) {
        if (!progress(static_cast<double>(search_.stepNumber().value) / most)) {
            return cancelled();
        }
        search_.seek(std::min(step, search_.stepNumber() + stepsBetweenReports));
    }
    return {};
}

Scene Stage::scene(double share) const {
    Scene scene{.search = &search_,
                .theme = job_.theme,
                .notation = job_.notation,
                .shortest = shortest_ ? &*shortest_ : nullptr};
    if (share < 1) {
        const Step step = search_.lastStep();
        scene.motion = Motion{.square = step.square,
                              .base = search_.stack().below(step.square).value_or(step.square),
                              .extent = step.isPop() ? 1 - share : share,
                              .leavesCross = step.isPop()};
    }
    return scene;
}

} // namespace mazestack
