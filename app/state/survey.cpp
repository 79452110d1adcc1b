#include "state/survey.hpp"

#include <algorithm>

namespace mazestack {
namespace {

constexpr std::size_t mostSamples = 8192;

void addSample(Survey& survey, std::size_t depth) {
    survey.depths.push_back(depth);
    if (survey.depths.size() > mostSamples) {
        for (std::size_t index = 0; index <= mostSamples / 2; ++index) {
            survey.depths[index] = survey.depths[2 * index];
        }
        survey.depths.resize(mostSamples / 2 + 1);
        survey.stride *= 2;
    }
}

} // namespace

Survey surveyOf(const Maze& maze, DirectionOrder order, const Progress& progress) {
    Survey survey{order};
    Search search(maze, order);
    const auto mostSteps = static_cast<double>(2 * maze.size().area());
    while (!search.finished() &&
           (!progress || progress(static_cast<double>(search.stepNumber().value) / mostSteps))) {
        survey.greatestDepth =
            std::max(survey.greatestDepth, search.runTo(search.stepNumber() + survey.stride));
        addSample(survey, search.stack().size());
    }
    survey.end = search.stepNumber();
    survey.pathLength = search.stack().size();
    return survey;
}

Survey surveyOf(const Script& script) {
    Survey survey{.end = {std::ssize(script)}};
    std::size_t depth = 0;
    StepNumber now;
    for (const Step step : script) {
        depth = step.isPop() ? depth - 1 : depth + 1;
        survey.greatestDepth = std::max(survey.greatestDepth, depth);
        now = now + 1;
        if (now.value % survey.stride == 0 || now == survey.end) {
            addSample(survey, depth);
        }
    }
    return survey;
}

} // namespace mazestack
