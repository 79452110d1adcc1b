// Many correct programs push every neighbour, and test it only when it comes out again. Such a push
// is a probe. A probe and its pop are no steps of the search, unless the program goes on from it.

#include "check/replay/referee.hpp"
#include "watch/watched_search.hpp"

#include <algorithm>
#include <deque>

namespace mazestack {
namespace {

struct Steps {
    std::vector<WatchedStep> all;
    /// Whether the program does not take its last push back for good, so that it is no probe.
    bool meansLastPush = false;
};

/// A pop and a push of the same square only look at the top, and are left out. If nothing else
/// happens for a long time, the program is in a loop, and the steps end with one such pair.
Steps stepsIn(const Maze& maze, const WatchedContainer& container, Axes axes, Algorithm algorithm) {
    constexpr Square nowhere{-9, -9};
    constexpr int mostLooks = 50;
    std::vector<WatchedStep> steps;
    std::deque<Square> held;
    int looks = 0;
    for (const ContainerEvent& event : container.events) {
        const bool isQueue = algorithm == Algorithm::Queue;
        const Square due = held.empty() || !event.isRemoval ? nowhere
                           : isQueue                        ? held.front()
                                                            : held.back();
        const Square square = squareOf(event.numbers, axes, maze.size()).value_or(due);
        if (!event.isRemoval) {
            held.push_back(square);
        } else if (!held.empty()) {
            held.erase(isQueue ? held.begin() : held.end() - 1);
        }
        const bool isLook = algorithm == Algorithm::Stack && !event.isRemoval && !steps.empty() &&
                            steps.back().step == Step{Rule::Pop, square};
        if (isLook && ++looks <= mostLooks) {
            steps.pop_back();
            continue;
        }
        steps.push_back({{event.isRemoval ? Rule::Pop : Rule::Push, square}, event.line});
        if (isLook) {
            return {steps, true};
        }
        looks = event.isRemoval ? looks : 0;
    }
    return {steps,
            !steps.empty() && std::ranges::count(maze.finishes(), steps.back().step.square) > 0};
}

class ContainerReplay {
public:
    ContainerReplay(check::Request& request, Algorithm algorithm, bool allowsProbes)
        : referee_(request, AnswerKind::Log, algorithm), allowsProbes_(allowsProbes) {}

    /// Returns the judgement on the first illegal step. Its line is that step's place, from 1.
    std::optional<Judgement> play(const Steps& steps) {
        for (std::size_t at = 0; at < steps.all.size() && !isOver(); ++at) {
            const Step step = steps.all[at].step;
            const auto place = static_cast<std::int64_t>(at) + 1;
            if (auto mistake = step.isPop() ? pop(step.square, place) : push(step.square, place)) {
                return mistake;
            }
        }
        if (steps.meansLastPush && holdsPath() && !held_.empty() && held_.back().refusal) {
            return *held_.back().refusal;
        }
        return std::nullopt;
    }

    /// What follows the finish is no part of the search. The program may empty its stack to print
    /// it.
    bool isOver() const {
        const AnySearch& search = referee_.search();
        return search.stepNumber() > StepNumber{0} &&
               (search.finished() || search.maze().isFinish(search.lastStep().square));
    }
    const check::Referee& referee() const { return referee_; }
    std::int64_t probes() const { return probes_; }

private:
    struct Item {
        Square square;
        /// Only for a probe: why it is no legal push.
        std::shared_ptr<const Judgement> refusal;
    };

    bool holdsPath() const { return mazestack::holdsPath(referee_.search().algorithm()); }

    std::optional<Judgement> push(Square square, std::int64_t place) {
        const auto from = !holdsPath() ? takenOut_ : held_.empty() ? nullptr : held_.back().refusal;
        if (from && (holdsPath() || from->mistake != Mistake::Revisit)) {
            return *from;
        }
        std::optional<Judgement> refusal = from ? *from : referee_.follow(square, false, place);
        // A container of squares to try may always hold one square twice.
        const bool isRepeat = refusal && refusal->mistake == Mistake::Revisit;
        const bool isBlocked = refusal && (refusal->mistake == Mistake::ThroughWall ||
                                           refusal->mistake == Mistake::OutsideMaze);
        const bool isProbe =
            (isRepeat && !holdsPath()) || (allowsProbes_ && (isRepeat || isBlocked));
        if (refusal && !isProbe) {
            return refusal;
        }
        probes_ += refusal ? 1 : 0;
        held_.push_back({square, refusal ? std::make_shared<Judgement>(*refusal) : nullptr});
        return std::nullopt;
    }

    std::optional<Judgement> pop(Square square, std::int64_t place) {
        const bool isQueue = referee_.search().algorithm() == Algorithm::Queue;
        takenOut_ = nullptr;
        if (!held_.empty()) {
            const Item due = isQueue ? held_.front() : held_.back();
            held_.erase(isQueue ? held_.begin() : held_.end() - 1);
            takenOut_ = due.square == square ? due.refusal : nullptr;
        }
        return takenOut_ ? std::nullopt : referee_.follow(square, true, place);
    }

    check::Referee referee_;
    bool allowsProbes_;
    std::deque<Item> held_;
    /// Set if the item that came out last was a probe.
    std::shared_ptr<const Judgement> takenOut_;
    std::int64_t probes_ = 0;
};

} // namespace

std::optional<Square> squareOf(const std::vector<int>& numbers, Axes axes, Size size) {
    if (std::max(axes.col, axes.row) >= numbers.size()) {
        return std::nullopt;
    }
    const Square pair{numbers[axes.col] - axes.origin.col, numbers[axes.row] - axes.origin.row};
    return axes.col == axes.row ? Square{pair.col % size.cols, pair.col / size.cols} : pair;
}

WatchedSearch replayContainer(const Maze& maze, const WatchedContainer& container, Axes axes,
                              Algorithm algorithm, bool mayStopBesideFinish) {
    const Steps steps = stepsIn(maze, container, axes, algorithm);
    const CheckOptions options{.notation = axes.notation()};
    check::Heartbeat heartbeat(options.progress);
    check::Request request{maze, options, heartbeat};
    ContainerReplay replay(request, algorithm, true);
    std::optional<Judgement> mistake = replay.play(steps);
    // A program that probes does so at nearly every step. A few such pushes are mistakes.
    if (replay.probes() > 0 && 2 * replay.probes() < replay.referee().search().pushes()) {
        replay = ContainerReplay(request, algorithm, false);
        mistake = replay.play(steps);
    }
    const check::Referee& referee = replay.referee();
    const Judgement next =
        mistake ? *mistake : referee.wrong(Mistake::StoppedEarly, maze.start(), 0, {});
    const bool seesFinish =
        mayStopBesideFinish && (!mistake || mistake->mistake == Mistake::EarlyPop) &&
        std::ranges::any_of(next.legal, [&](Square one) { return maze.isFinish(one); });
    WatchedSearch search{.axes = axes,
                         .judgement = mistake && !seesFinish ? *mistake : referee.right({}),
                         .isComplete = replay.isOver() || seesFinish,
                         .stopsBesideFinish = seesFinish && !replay.isOver()};
    if (!search.isComplete && !next.legal.empty()) {
        search.leftOut = next.legal.front();
    }
    Judgement& judgement = search.judgement;
    AnySearch shown(maze, algorithm);
    for (std::size_t at = 0; at < judgement.replay.size(); ++at) {
        const Step step = judgement.replay[at];
        search.steps.push_back({*(step.isPop() ? shown.tryPop() : shown.tryPush(step.square)),
                                steps.all[judgement.replayLines[at] - 1].line});
    }
    search.current = shown.current();
    if (judgement.mistake) {
        search.steps.insert(search.steps.end(), steps.all.begin() + judgement.line - 1,
                            steps.all.end());
    }
    return search;
}

} // namespace mazestack
