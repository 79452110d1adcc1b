#pragma once

#include "render/search/step_animation.hpp"

#include <functional>

namespace mazestack {

/// One frame of an animation.
struct GifFrame {
    StepNumber step;
    int centiseconds = 0;
    /// How much of the step's animation is still to come; 0 in the frame in which it rests.
    double beatsLeft = 0;
    StepAnimation::Kind kind = StepAnimation::Kind::Slide;
};

/// Gives `Stage::movingBeats` for a step.
using MovingBeats = std::function<std::vector<bool>(StepNumber)>;

/// The frames that show the steps from `first` to `last` within some seconds; with none given,
/// within a time that suits them. The first and the last step are always shown, and held.
/// A GIF with a caption has `movingBeats`. It is slower, and its steps unfold if there is time.
/// With less time each step only slides, and with too little, steps are left out evenly.
/// Requires `first <= last` and `seconds >= 1`.
std::vector<GifFrame> framesFor(StepNumber first, StepNumber last, std::optional<int> seconds,
                                const MovingBeats& movingBeats);

} // namespace mazestack
