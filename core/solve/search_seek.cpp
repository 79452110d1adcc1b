#include <mazestack/search.hpp>

#include <algorithm>

namespace mazestack {

void Search::seek(StepNumber target) {
    while (now_ > std::max(target, StepNumber{0})) {
        stepBack();
    }
    runTo(target);
}

std::size_t Search::runTo(StepNumber target) {
    std::size_t greatestDepth = stack_.size();
    while (now_ < target && !finished()) {
        step();
        greatestDepth = std::max(greatestDepth, stack_.size());
    }
    return greatestDepth;
}

} // namespace mazestack
