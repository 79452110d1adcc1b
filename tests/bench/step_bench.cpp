// step_bench FILE
// Prints the nanoseconds that one step takes in Search::seek, each way, as JSON.

#include <mazestack/search.hpp>

#include "load.hpp"

#include <algorithm>
#include <chrono>

using namespace mazestack;

namespace {

double nanosecondsPerStep(Search& search, StepNumber target) {
    const StepNumber from = search.stepNumber();
    const auto began = std::chrono::steady_clock::now();
    search.seek(target);
    const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - began;
    return time.count() / static_cast<double>(std::abs(search.stepNumber() - from));
}

} // namespace

int main(int argc, char** argv) {
    const auto maze = argc == 2 ? load(argv[1]) : std::nullopt;
    if (!maze) {
        std::cerr << "usage: step_bench FILE\n";
        return 2;
    }
    Search search(*maze);
    double forwards = nanosecondsPerStep(search, endOfSearch);
    // A seek to an earlier step would start afresh, and so run forwards.
    const StepNumber turn{search.stepNumber().value * 3 / 5};
    double backwards = nanosecondsPerStep(search, turn);
    for (int round = 0; round < 2; ++round) {
        search.seek({});
        forwards = std::min(forwards, nanosecondsPerStep(search, endOfSearch));
        backwards = std::min(backwards, nanosecondsPerStep(search, turn));
    }
    std::cout << R"({"forwards":)" << forwards << R"(,"backwards":)" << backwards << "}\n";
    return 0;
}
