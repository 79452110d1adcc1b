#include "render/search/step_animation.hpp"

#include <algorithm>
#include <numbers>

namespace mazestack {

StepAnimation::StepAnimation(const SearchView& search, Kind kind)
    : event_(*search.lastEvent()), kind_(kind) {
    // Tracing the path back from the finish takes longer than a push or a pop.
    const bool tracesPath = kind != Kind::Undo && search.solved() && !search.holdsPath();
    beats_.assign(tracesPath ? 4 : 1, {event_.step.rule, false});
    if (kind == Kind::Unfold && event_.step.rule != Rule::Begin) {
        addTests(search);
    }
}

/// Puts the tests before and after the move, in the order of the algorithm's rules.
void StepAnimation::addTests(const SearchView& search) {
    using enum Rule;
    const auto [square, tries] = search.lastDecision();
    const bool isStack = search.algorithm() == Algorithm::Stack;
    std::vector<Beat> tests;
    // A call that goes on after a return, or a square that adds a neighbour, is past this test.
    if (search.holdsPath() ? isStack || search.childrenOf(square, event_.step.square) == 0
                           : event_.step.isPop() && !event_.isDrop && !search.solved()) {
        tests.push_back({TopIsFinish});
    }
    for (std::size_t shown = 1; shown <= tries.size(); ++shown) {
        if (search.followsOrder() || shown == tries.size()) { // with no order, all come at once
            tests.push_back({isStack ? Pop : Push, true, shown});
        }
    }
    const bool movesFirst = !search.holdsPath() && event_.step.isPop();
    beats_.front().triesShown = movesFirst ? 0 : tries.size();
    beats_.insert(movesFirst ? beats_.end() : beats_.begin(), tests.begin(), tests.end());
    if (isStack || movesFirst) {
        beats_.insert(beats_.begin(), {StackIsEmpty});
    }
}

Motion StepAnimation::at(double beatsLeft) const {
    const double time = std::clamp(length() - beatsLeft, 0.0, length() - 1e-6);
    const auto firstMove = std::ranges::find(beats_, false, &Beat::isTest) - beats_.begin();
    const auto moves = std::ranges::count(beats_, false, &Beat::isTest);
    const double done =
        std::clamp((time - static_cast<double>(firstMove)) / static_cast<double>(moves), 0.0, 1.0);
    const double eased = (1 - std::cos(done * std::numbers::pi)) / 2;
    return {event_, kind_ == Kind::Undo ? 1 - eased : eased, kind_ == Kind::Undo,
            kind_ == Kind::Unfold ? std::optional(beats_[static_cast<std::size_t>(time)])
                                  : std::nullopt};
}

bool StepAnimation::movesAt(double beatsLeft) const {
    const std::optional<Beat> beat = at(beatsLeft).beat;
    return beatsLeft <= length() && !(beat && beat->isTest);
}

} // namespace mazestack
