#include "export/gif_frames.hpp"

#include <algorithm>
#include <array>

namespace mazestack {
namespace {

// All times are in hundredths of a second, the unit of a GIF.
constexpr int shortestStep = 5;
constexpr int slideFrame = 4;
/// The moments of a beat at which a picture that moves is drawn.
constexpr std::array slide{0.33, 0.56, 0.77};
constexpr int slideTime = slideFrame * static_cast<int>(slide.size());
constexpr int longestRest = 70;

constexpr std::int64_t mostStepsShown = 2000;
constexpr std::int64_t mostSlidingSteps = 500;
/// Unless it is told otherwise, a GIF takes the time that so few steps need to unfold.
constexpr std::int64_t fewSteps = 60;

/// Adds the frames in which a step unfolds. Returns what is left of its time.
int addBeats(std::vector<GifFrame>& frames, StepNumber step, const std::vector<bool>& moves,
             int time) {
    const int count = static_cast<int>(moves.size());
    const int beat = std::min(qRound(StepAnimation::beatSeconds * 100), time * 4 / 5 / count);
    for (int left = count; left > 0; --left) {
        const bool isStill = !moves[left - 1];
        for (const double moment : std::span(slide).first(isStill ? 1 : slide.size())) {
            frames.push_back(
                {step, isStill ? beat : beat / 3, left - moment, StepAnimation::Kind::Unfold});
        }
    }
    return std::min(time - count * beat, longestRest);
}

} // namespace

std::vector<GifFrame> framesFor(StepNumber first, StepNumber last, std::optional<int> seconds,
                                const MovingBeats& movingBeats) {
    const std::int64_t steps = last - first;
    const int time = 100 * seconds.value_or(movingBeats && steps <= fewSteps ? 120 : 30);
    const int opening = std::min(100, time / 10);
    const int closing = std::min(300, time / 5);
    const std::int64_t between = time - opening - closing;
    const std::int64_t shown = std::min({steps, between / shortestStep, mostStepsShown});

    std::vector<GifFrame> frames{{first, opening}};
    for (std::int64_t index = 1; index <= shown; ++index) {
        const StepNumber step = first + steps * index / shown;
        const int each = static_cast<int>(between / shown);
        int rest = std::min(each, movingBeats ? 120 : 40);
        if (movingBeats && each >= 100 / StepAnimation::fastestUnfolding) {
            rest = addBeats(frames, step, movingBeats(step), each);
        } else if (steps <= mostSlidingSteps && rest >= slideTime + shortestStep) {
            for (const double moment : slide) {
                frames.push_back({step, slideFrame, 1 - moment});
            }
            rest -= slideTime;
        }
        frames.push_back({step, rest});
    }
    frames.back().centiseconds += closing;
    return frames;
}

} // namespace mazestack
