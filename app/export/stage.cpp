#include "export/stage.hpp"

namespace mazestack {

Stage::Stage(const Maze& maze, const ExportJob& job, const Progress& progress) : job_(job) {
    const auto add = [&](SearchChoice choice, const std::shared_ptr<const Script>& script) {
        panes_.push_back({TrackedSearch(maze, choice.order, choice.algorithm, script)});
        if (job.numbers) {
            panes_.back().numbers.emplace(maze, choice, script.get(), *job.numbers,
                                          partOf(progress, 0, 0));
        }
    };
    add({job.algorithm, job.order}, job.script);
    if (job.beside) {
        add(*job.beside, nullptr);
    }
    if (job.withShortest) {
        shortest_.emplace(maze, progress);
    }
}

StepNumber Stage::now() const {
    return std::max(panes_.front().search.stepNumber(), panes_.back().search.stepNumber());
}

bool Stage::seek(StepNumber step, const Progress& progress) {
    const double share = 1 / static_cast<double>(panes_.size());
    for (double done = 0; Pane & pane : panes_) {
        if (!pane.search.seek(step, partOf(progress, done, done + share))) {
            return false;
        }
        done += share;
    }
    return true;
}

std::vector<Scene> Stage::scenes(StepAnimation::Kind kind, double beatsLeft) const {
    std::vector<Scene> scenes;
    for (const auto& [search, numbers] : panes_) {
        Scene scene{.search = &search,
                    .theme = job_.theme,
                    .notation = job_.notation,
                    .shortest = shortest_ ? &*shortest_ : nullptr,
                    .numbers = numbers ? &*numbers : nullptr,
                    .showsDecision = job_.withCaption};
        if (beatsLeft > 0 && search.stepNumber() == now()) {
            scene.motion = StepAnimation(search, kind).at(beatsLeft);
        } else if (job_.decorateEnd && search.atEnd()) {
            job_.decorateEnd(scene);
        }
        scenes.push_back(scene);
    }
    return scenes;
}

std::vector<bool> Stage::movingBeats() const {
    std::vector<bool> moves;
    for (const auto& [search, numbers] : panes_) {
        if (search.stepNumber() == now()) {
            const StepAnimation animation(search, StepAnimation::Kind::Unfold);
            moves.resize(std::max<std::size_t>(moves.size(), animation.length()));
            for (int left = 1; left <= animation.length(); ++left) {
                moves[left - 1] = moves[left - 1] || animation.movesAt(left);
            }
        }
    }
    return moves;
}

} // namespace mazestack
