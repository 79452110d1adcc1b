#pragma once

#include "render/scene.hpp"
#include "state/playback.hpp"
#include "state/preferences.hpp"

#include <QElapsedTimer>
#include <QTimer>

namespace mazestack {

/// The clock that runs a playback, or two together, and animates the steps. A step is always taken
/// whole and at once, and only its picture lags, so no click is lost. At rest it uses no timer.
class Player : public QObject {
    Q_OBJECT

public:
    /// From one step in two seconds, to the whole search in a second.
    static constexpr int slowest = 0;
    static constexpr int fastest = 100;

    Player(Playback& playback, Preferences& preferences);

    bool isRunning() const { return running_; }
    int speed() const { return speed_; }
    double stepsPerSecond() const { return rateAt(speed_); }
    std::optional<Motion> motionOf(const Playback& playback) const;
    /// The clock's step, which is that of the playback that has come furthest.
    StepNumber now() const;
    /// Where it is heading.
    StepNumber target() const;
    bool isSeeking() const;
    /// Whether there is no step left to take or to wait for.
    bool atEnd() const;

    /// Another playback that keeps step with the first; null for none. It must be taken away
    /// before it is destroyed.
    void setSecond(Playback* second);

    /// Running from the end starts over.
    void setRunning(bool running);
    void setSpeed(int speed);

    /// These pause first. A step forwards unfolds, unless it follows quickly on another.
    void stepForwards();
    void stepBack();
    void seek(StepNumber target);
    void skipRun();
    /// Slides through the step that has just been taken.
    void animateLastStep();

signals:
    void runningChanged();
    void speedChanged();
    /// Only the motion has changed.
    void animated();
    /// The animation of a step has begun, has come to another beat, or has ended.
    void beatChanged();

private:
    /// A playback, and the step of it that is being animated.
    struct Track {
        Playback* playback;
        std::optional<StepAnimation> animation;
    };

    void follow(Playback& playback);
    double rateAt(int speed) const;
    void suitSpeed();
    void moveTo(StepNumber target);
    void tick();
    void runOn(double seconds);
    bool isAnimating() const { return tracks_.front().animation || tracks_.back().animation; }
    std::vector<std::optional<StepAnimation>> lastSteps(StepAnimation::Kind kind) const;
    void animate(std::vector<std::optional<StepAnimation>> animations);
    void advanceAnimation();

    Playback& playback_;
    std::vector<Track> tracks_;
    Preferences& preferences_;
    QTimer frames_;
    QElapsedTimer sinceTick_;
    bool running_ = false;
    int speed_;
    /// A maze has been opened, and the length of its search is not known yet.
    bool awaitsSummary_ = false;
    /// Steps that the clock has called for and the playback has not yet taken.
    double owed_ = 0;

    QElapsedTimer sinceAnimationBegan_;
    int beats_ = 0;
    double beatSeconds_ = 0;
    double beatsLeft_ = 0;
};

} // namespace mazestack
