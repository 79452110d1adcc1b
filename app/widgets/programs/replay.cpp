#include "widgets/programs/replay.hpp"

namespace mazestack {

Replay Replay::of(const Judgement& judgement) {
    Replay replay;
    if (judgement.kind == AnswerKind::Log) {
        replay = {.script = judgement.replay,
                  .hasOwnSteps = true,
                  .algorithm = judgement.algorithm,
                  .outputLines = judgement.replayLines};
    } else if (holdsPath(judgement.algorithm)) {
        for (const Step& step : judgement.replay) {
            if (step.isPop()) {
                replay.script.pop_back();
            } else {
                replay.script.push_back(step);
            }
        }
    }
    if (judgement.mistake) {
        replay.mistake = judgement.square;
        replay.legal = judgement.legal;
    }
    if (judgement.verdict != Verdict::Right) {
        replay.drawn = judgement.marked;
    }
    return replay;
}

Replay Replay::of(const Result& result) {
    const WatchedSearch* watched = result.watched.get();
    // Steps that follow rules of their own are no mistake, but they cannot be played.
    if (watched == nullptr || !(watched->isLegal() || result.blamesWatchedStep())) {
        return of(result.judgement);
    }
    Replay replay = of(watched->isLegal() ? result.judgement : watched->judgement);
    replay.script = watched->judgement.replay;
    replay.hasOwnSteps = true;
    replay.algorithm = watched->judgement.algorithm;
    replay.notation = watched->axes.notation();
    replay.outputLines.clear();
    if (watched->isLegal()) {
        replay.legal.clear(); // those belong to a place on the printed path
    }
    std::ranges::transform(watched->steps, std::back_inserter(replay.codeLines),
                           &WatchedStep::line);
    return replay;
}

} // namespace mazestack
