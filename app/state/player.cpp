#include "state/player.hpp"

#include <algorithm>
#include <cmath>

namespace mazestack {
namespace {

/// Up to this speed the slider means the same in every maze; beyond, it depends on the search.
constexpr int fastestReadable = 60;
constexpr double slowestRate = 0.5;
constexpr double fastestReadableRate = 20;
/// Somebody who presses Step again within this time does not want to wait for the beats.
constexpr double hurrySeconds = 0.8;
/// The speed for a new maze is raised until a whole run takes no longer.
constexpr double longestRunSeconds = 45;

double geometric(double from, double to, double share) {
    return from * std::pow(to / from, share);
}

double secondsOn(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

} // namespace

Player::Player(Playback& playback, Preferences& preferences)
    : playback_(playback), preferences_(preferences),
      speed_(std::clamp(preferences.speed.get(), slowest, fastest)) {
    frames_.setTimerType(Qt::PreciseTimer);
    frames_.setInterval(16);
    connect(&frames_, &QTimer::timeout, this, &Player::tick);
    connect(&playback, &Playback::opened, this, [this] {
        awaitsSummary_ = true;
        suitSpeed();
    });
    connect(&playback, &Playback::summarised, this, &Player::suitSpeed);
    follow(playback);
}

void Player::follow(Playback& playback) {
    const std::size_t index = tracks_.size();
    tracks_.push_back({&playback});
    connect(&playback.seekJob(), &Job::ranOutOfMemory, this, [this] { setRunning(false); });
    connect(&playback, &Playback::moved, this, [this, index] { tracks_[index].animation.reset(); });
    connect(&playback, &Playback::restarted, this, [this, index] {
        tracks_[index].animation.reset();
        setRunning(false);
    });
    // A changed search is at its start or at its end, and the other one joins it there.
    connect(&playback, &Playback::mazeOrOrderChanged, this, [this, &playback] {
        for (const Track& track : tracks_) {
            if (track.playback != &playback && track.playback->isCurrent()) {
                track.playback->seek(playback.target() > StepNumber{0} ? endOfSearch
                                                                       : StepNumber{0});
            }
        }
    });
}

void Player::setSecond(Playback* second) {
    if (tracks_.size() > 1) {
        tracks_.back().playback->disconnect(this);
        tracks_.pop_back();
    }
    if (second != nullptr) {
        const StepNumber step = playback_.shown().finished() ? endOfSearch : target();
        follow(*second);
        seek(step);
    }
}

std::optional<Motion> Player::motionOf(const Playback& playback) const {
    const auto track = std::ranges::find(tracks_, &playback, &Track::playback);
    return track != tracks_.end() && track->animation
               ? std::optional(track->animation->at(beatsLeft_))
               : std::nullopt;
}

StepNumber Player::now() const {
    return std::max(playback_.now(), tracks_.back().playback->now());
}

StepNumber Player::target() const {
    return std::max(playback_.target(), tracks_.back().playback->target());
}

bool Player::atEnd() const {
    return !isSeeking() && playback_.shown().atEnd() && tracks_.back().playback->shown().atEnd();
}

bool Player::isSeeking() const {
    return playback_.seekJob().isRunning() || tracks_.back().playback->seekJob().isRunning();
}

double Player::rateAt(int speed) const {
    if (speed <= fastestReadable) {
        return geometric(slowestRate, fastestReadableRate, 1.0 * speed / fastestReadable);
    }
    double steps = 1.5 * fastestReadableRate;
    for (const Track& track : tracks_) {
        const auto& summary = track.playback->summary();
        steps =
            std::max(steps, summary ? static_cast<double>(summary->end.value)
                                    : static_cast<double>(playback_.shown().maze().size().area()));
    }
    return geometric(fastestReadableRate, steps,
                     1.0 * (speed - fastestReadable) / (fastest - fastestReadable));
}

void Player::suitSpeed() {
    if (!playback_.summary() || !std::exchange(awaitsSummary_, false)) {
        return;
    }
    // A short search is worth watching at the user's own speed, however slow that is.
    const auto steps = static_cast<double>(playback_.summary()->end.value);
    int speed = std::clamp(preferences_.speed.get(), slowest, fastest);
    while (steps > 150 && speed < fastest && steps / rateAt(speed) > longestRunSeconds) {
        ++speed;
    }
    speed_ = speed;
    emit speedChanged();
}

void Player::setRunning(bool running) {
    if (running_ == running) {
        return;
    }
    running_ = running;
    if (running) {
        if (atEnd()) {
            moveTo({0});
        }
        owed_ = 1;
        sinceTick_.start();
        frames_.start();
    } else {
        for (const Track& track : tracks_) {
            track.playback->seekJob().cancel();
        }
    }
    emit runningChanged();
}

void Player::setSpeed(int speed) {
    speed = std::clamp(speed, slowest, fastest);
    if (std::exchange(speed_, speed) != speed) {
        owed_ = std::min(owed_, 1.0);
        awaitsSummary_ = false;
        preferences_.speed.set(speed);
        emit speedChanged();
    }
}

void Player::moveTo(StepNumber target) {
    for (const Track& track : tracks_) {
        track.playback->seek(target);
    }
}

void Player::stepForwards() {
    setRunning(false);
    const StepNumber before = now();
    const bool isHurried = isAnimating() || (sinceAnimationBegan_.isValid() &&
                                             secondsOn(sinceAnimationBegan_) < hurrySeconds);
    moveTo(target() + 1);
    if (now() == before + 1) {
        animate(lastSteps(isHurried ? StepAnimation::Kind::Slide : StepAnimation::Kind::Unfold));
    }
}

void Player::stepBack() {
    setRunning(false);
    const StepNumber before = now();
    auto undone = lastSteps(StepAnimation::Kind::Undo);
    moveTo(target() - 1);
    if (now() == before - 1) {
        animate(std::move(undone));
    }
}

void Player::seek(StepNumber target) {
    setRunning(false);
    moveTo(target);
}

void Player::skipRun() {
    setRunning(false);
    Playback& leader = playback_.shown().atEnd() ? *tracks_.back().playback : playback_;
    leader.skipRun();
    if (Playback& other = *tracks_.back().playback; &other != &leader) {
        seek(leader.now());
    }
}

void Player::animateLastStep() {
    animate(lastSteps(StepAnimation::Kind::Slide));
}

/// For each track. One that ended before the clock's step has none.
std::vector<std::optional<StepAnimation>> Player::lastSteps(StepAnimation::Kind kind) const {
    std::vector<std::optional<StepAnimation>> animations(tracks_.size());
    for (std::size_t index = 0; index < tracks_.size(); ++index) {
        const Playback& playback = *tracks_[index].playback;
        if (playback.now() == now() && now() > StepNumber{0}) {
            animations[index].emplace(playback.shown(), kind);
        }
    }
    return animations;
}

void Player::animate(std::vector<std::optional<StepAnimation>> animations) {
    if (!preferences_.animate.get() || (running_ && speed_ > fastestReadable)) {
        return;
    }
    beats_ = 1;
    for (std::size_t index = 0; index < tracks_.size(); ++index) {
        beats_ = std::max(beats_, animations[index] ? animations[index]->length() : 0);
        tracks_[index].animation = std::move(animations[index]);
    }
    // In a run, a step must be over a little before the next one is due.
    beatSeconds_ = running_ && !atEnd() ? std::min(0.4, 0.8 / stepsPerSecond() / beats_)
                                        : StepAnimation::beatSeconds;
    beatsLeft_ = beats_;
    sinceAnimationBegan_.start();
    frames_.start();
    emit beatChanged();
}

void Player::advanceAnimation() {
    const double before =
        std::exchange(beatsLeft_, beats_ - secondsOn(sinceAnimationBegan_) / beatSeconds_);
    bool moves = false;
    for (auto& [playback, animation] : tracks_) {
        moves = moves || (animation && animation->movesAt(beatsLeft_));
        if (beatsLeft_ <= 0) {
            animation.reset();
        }
    }
    if (std::ceil(before) != std::ceil(beatsLeft_)) {
        emit beatChanged();
    } else if (moves) {
        emit animated();
    }
}

void Player::tick() {
    if (isAnimating()) {
        advanceAnimation();
    }
    if (running_) {
        const double seconds = secondsOn(sinceTick_);
        sinceTick_.start();
        runOn(seconds);
    }
    if (!running_ && !isAnimating()) {
        frames_.stop();
    }
}

void Player::runOn(double seconds) {
    // A search that cannot keep up with the clock falls behind it, and still shows its progress.
    const double rate = stepsPerSecond();
    owed_ = std::min(owed_ + seconds * rate, speed_ <= fastestReadable ? 1.9 : rate / 10 + 1);
    if (isSeeking()) {
        return;
    }
    const auto steps = static_cast<std::int64_t>(owed_);
    if (steps > 0 && !atEnd()) {
        owed_ -= static_cast<double>(steps);
        moveTo(now() + steps);
        if (steps == 1) {
            animate(lastSteps(rate <= StepAnimation::fastestUnfolding
                                  ? StepAnimation::Kind::Unfold
                                  : StepAnimation::Kind::Slide));
        }
    }
    if (atEnd()) {
        setRunning(false);
    }
}

} // namespace mazestack
