#include "render/search/script.hpp"

#include <algorithm>

namespace mazestack {

StepNumber mostSteps(const Maze& maze, Algorithm algorithm) {
    // Each square goes in and out once; in the late search, once for each of two passages.
    const int each = algorithm == Algorithm::PushAllLate ? 4 : 2;
    return {each * static_cast<std::int64_t>(maze.size().area())};
}

bool isAtEnd(const AnySearch& search, const Script* script) {
    return script != nullptr ? search.stepNumber().value == std::ssize(*script) : search.finished();
}

std::size_t runTo(AnySearch& search, const Script* script, StepNumber target) {
    if (script == nullptr) {
        return search.runTo(target);
    }
    std::size_t most = search.size();
    while (search.stepNumber() < target && !isAtEnd(search, script)) {
        const Step step = (*script)[static_cast<std::size_t>(search.stepNumber().value)];
        (step.isPop() ? search.tryPop() : search.tryPush(step.square)).value();
        most = std::max(most, search.size());
    }
    return most;
}

DirectionOrder orderUsedBy(const Script& script, const Maze& maze, SearchChoice given) {
    constexpr std::size_t enoughSteps = 100'000;
    // How often each direction was chosen from each set of free ones.
    std::array<std::array<int, 4>, 16> chosen{};
    AnySearch search(maze, given.algorithm, given.order);
    for (const Step step : std::span(script).first(std::min(script.size(), enoughSteps))) {
        if (const unsigned free = search.freeDirections(); free != 0) {
            const Direction way = *directionBetween(*search.current(), step.square);
            ++chosen[free][static_cast<std::size_t>(way)];
        }
        runTo(search, &script, search.stepNumber() + 1);
    }
    return std::ranges::max(DirectionOrder::all(), {}, [&](DirectionOrder order) {
        int explained = 0;
        for (unsigned free = 1; free < chosen.size(); ++free) {
            explained += chosen[free][static_cast<std::size_t>(*order.firstOf(free))];
        }
        return std::pair(explained, order == given.order);
    });
}

} // namespace mazestack
