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

} // namespace mazestack
