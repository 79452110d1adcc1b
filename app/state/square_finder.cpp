#include "state/square_finder.hpp"

#include "render/words/narration.hpp"

namespace mazestack {
namespace {

/// Runs a search on to the first step at which a square's `state` passes a test, which it must then
/// pass for good. Returns false if there is no such step, or if it was cancelled.
bool runUntil(AnySearch& search, const Script* script, Square square, bool (*test)(unsigned states),
              const Progress& progress) {
    const auto most = static_cast<double>(mostSteps(search.maze(), search.algorithm()).value);
    const auto passes = [&] { return test(search.path().stateOf(square)); };
    for (const std::int64_t stride : {4096, 1}) { // first roughly, and then step by step
        StepNumber before = search.stepNumber();
        while (!passes()) {
            before = search.stepNumber();
            if (isAtEnd(search, script) || !progress(static_cast<double>(before.value) / most)) {
                return false;
            }
            runTo(search, script, before + stride);
        }
        search.seek(stride > 1 ? before : search.stepNumber());
    }
    return true;
}

} // namespace

SquareFinder::SquareFinder(Document& document, Playback& playback, Player& player)
    : player_(player), job_(document) {
    connect(&playback, &Playback::moved, &job_, &Job::cancel);
}

void SquareFinder::goTo(const Display& display, Square square) {
    struct Found {
        std::optional<StepNumber> step;
        QString remark;
    };
    player_.setRunning(false);
    const SearchView& shown = display.search();
    job_.start(
        [&maze = shown.maze(), choice = SearchChoice{shown.algorithm(), shown.order()},
         script = display.playback().script(), now = player_.now(), square,
         name = Narration::name(square, display.notation())](const Progress& progress) -> Found {
            const AlgorithmText& text = AlgorithmText::of(choice.algorithm);
            const auto isAdded = [](unsigned states) { return states != 0; };
            const auto isPopped = [](unsigned states) { return states == state::visited; };
            const auto isTakenOut = [](unsigned states) { return (states & state::waiting) == 0; };
            AnySearch search(maze, choice.algorithm, choice.order);
            if (!runUntil(search, script.get(), square, isAdded, progress)) {
                return {{}, tr("The search never reaches %1.").arg(name)};
            }
            if (search.stepNumber() != now) {
                return {search.stepNumber(),
                        tr("Click %1 again to go to its %2.").arg(name, text.pop)};
            }
            if (!runUntil(search, script.get(), square,
                          holdsPath(choice.algorithm) ? +isPopped : +isTakenOut, progress)) {
                return {
                    {},
                    tr("%1 stays in the %2 until the end.").arg(name, text.container.toLower())};
            }
            return {search.stepNumber(),
                    tr("Click %1 again to go back to its %2.").arg(name, text.push)};
        },
        [this](const Found& found) {
            if (found.step) {
                player_.seek(*found.step);
            }
            emit remarked(found.remark);
        });
    job_.waitFor(std::chrono::milliseconds(50));
}

} // namespace mazestack
