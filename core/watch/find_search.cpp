#include "watch/watched_search.hpp"

#include <algorithm>
#include <set>

namespace mazestack {
namespace {

/// The ways in which a container's first item can be the start.
std::vector<Axes> axesFor(const Maze& maze, const WatchedContainer& container) {
    const std::vector<int>& numbers = container.events[0].numbers;
    std::vector<Axes> all;
    for (const Square origin : {Square{0, 0}, {1, 1}, {0, 1}}) {
        for (std::size_t col = 0; col < numbers.size(); ++col) {
            for (std::size_t row = 0; row < numbers.size(); ++row) {
                if (squareOf(numbers, {col, row, origin}, maze.size()) == maze.start()) {
                    all.push_back({col, row, origin});
                }
            }
        }
    }
    return all;
}

/// A search may be illegal for one algorithm and legal for another. The asked one comes first.
WatchedSearch bestReplay(const Maze& maze, const WatchedContainer& container, Axes axes,
                         const WatchOptions& options) {
    std::vector<Algorithm> algorithms{Algorithm::Recursion};
    if (!container.isRecursion) {
        algorithms = {Algorithm::Stack, Algorithm::PushAll, Algorithm::PushAllLate,
                      Algorithm::Queue};
        std::ranges::stable_partition(algorithms,
                                      [&](Algorithm one) { return one == options.algorithm; });
    }
    const auto wasLegal = [&](Algorithm one) {
        return options.earlier == nullptr || !options.earlier->isLegal() ||
               std::ranges::count(options.earlier->legalFor, one) > 0;
    };
    const auto merit = [&](const WatchedSearch& one) {
        const bool fitsEarlier = wasLegal(one.judgement.algorithm);
        return std::tuple(fitsEarlier, one.isLegal(), one.isComplete,
                          one.isLegal() ? 0 : one.judgement.replay.size());
    };
    std::optional<WatchedSearch> best;
    std::vector<Algorithm> legalFor;
    for (const Algorithm algorithm : algorithms) {
        WatchedSearch search =
            replayContainer(maze, container, axes, algorithm, options.mayStopBesideFinish);
        if (search.isLegal()) {
            legalFor.push_back(algorithm);
        }
        if (!best || merit(search) > merit(*best)) {
            best = std::move(search);
        }
    }
    best->legalFor = legalFor;
    return *std::move(best);
}

/// A list that only grows may be a list of visited squares, or a copy of the path.
bool hasSearched(const WatchedSearch& search) {
    return search.steps.size() > 2 && std::ranges::any_of(search.steps, [](const WatchedStep& one) {
               return one.step.isPop();
           });
}

/// Any list of numbers that counts up begins like a path of squares that are counted row by row.
bool isMoreThanChance(const WatchedSearch& search) {
    const std::size_t fewestSteps = search.axes.col == search.axes.row ? 4 : 2;
    return search.isComplete || search.judgement.replay.size() >= fewestSteps;
}

bool crossesWall(const WatchedSearch& search) {
    return search.judgement.mistake == Mistake::ThroughWall &&
           search.judgement.replay.size() >= 2 && hasSearched(search);
}

int timesBegun(const Maze& maze, const WatchReport& report, const WatchedSearch& search) {
    const auto begins = [&](const ContainerEvent& event) {
        return !event.isRemoval && event.line == search.beginning &&
               squareOf(event.numbers, search.axes, maze.size()) == maze.start();
    };
    std::ptrdiff_t times = 0;
    for (const WatchedContainer& container : report.containers) {
        times += std::ranges::count_if(container.events, begins);
    }
    return static_cast<int>(times);
}

} // namespace

bool isThorough(const Maze& maze, const WatchedSearch& search) {
    std::set<Square> seen;
    std::ranges::transform(search.steps, std::inserter(seen, seen.end()),
                           [](const WatchedStep& one) { return one.step.square; });
    const auto isSeen = [&](Square square) { return seen.contains(square); };
    const auto leadsOn = [&](Square square) {
        return maze.size().contains(square) && !std::ranges::all_of(maze.moves(square), isSeen);
    };
    return search.isComplete ||
           (shortestLength(maze) > 0 ? std::ranges::any_of(maze.finishes(), isSeen)
                                     : std::ranges::none_of(seen, leadsOn));
}

std::optional<WatchedSearch> findSearch(const Maze& maze, const WatchReport& report,
                                        const WatchOptions& options) {
    const WatchedSearch* earlier = options.earlier;
    std::optional<WatchedSearch> best;
    std::tuple<bool, bool, std::size_t, bool, bool> bestMerit;
    std::map<SourceLine, int> begunAt;
    std::map<SourceLine, int> triedAt;
    // A search that goes through a wall may spoil the maze for any search that begins after it.
    std::size_t end = report.containers.size();
    for (std::size_t at = 0; at < end; ++at) {
        const WatchedContainer& container = report.containers[at];
        const SourceLine& beginning = container.events[0].line;
        // An earlier run tells the container even if it does not begin at the start.
        const bool isKnown = earlier != nullptr && earlier->beginning == beginning;
        const std::vector<Axes> choices =
            isKnown ? std::vector{earlier->axes} : axesFor(maze, container);
        // Programs search twice, and make a list of neighbours at each step. The first few will do.
        constexpr int mostFromOneLine = 3;
        const int turn = ++begunAt[beginning];
        if (choices.empty() ||
            (isKnown ? turn != earlier->turn : ++triedAt[beginning] > mostFromOneLine)) {
            continue;
        }
        const bool hasRemovals = std::ranges::any_of(container.events, &ContainerEvent::isRemoval);
        for (const Axes axes : choices) {
            WatchedSearch search = bestReplay(maze, container, axes, options);
            // Read in another way, a list of visited squares can stay legal longer by chance.
            const bool isLikeEarlier = hasRemovals && earlier != nullptr && axes == earlier->axes;
            const std::tuple merit(isKnown && hasSearched(*earlier), isLikeEarlier,
                                   search.judgement.replay.size(), hasRemovals, search.isComplete);
            if ((isKnown || isMoreThanChance(search)) && (!best || merit > bestMerit)) {
                best = std::move(search);
                best->beginning = beginning;
                best->turn = turn;
                bestMerit = merit;
                end = crossesWall(*best) ? container.begunAtItsEnd : report.containers.size();
            }
        }
    }
    if (best) {
        best->searches = timesBegun(maze, report, *best);
    }
    return best;
}

} // namespace mazestack
