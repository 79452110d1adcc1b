#pragma once

#include "render/search/search_view.hpp"

#include <QPointF>

#include <cmath>

namespace mazestack {

/// One moment of a step that unfolds: a rule is tested, or it is carried out.
struct Beat {
    Rule rule;
    bool isTest = true;
    /// How many tries of the step's `Decision` have been made, this beat's included.
    std::size_t triesShown = 0;
};

/// A step on its way. The search itself is always at a whole step.
struct Motion {
    Event event;
    /// How much of the push or the pop has been carried out, from 0 to 1.
    double share = 1;
    /// The search has stepped back, and so stands before the event.
    bool isUndone = false;
    /// Nothing unless the step unfolds.
    std::optional<Beat> beat;

    /// How far the thread is unrolled from the parent to the square, from 0 to 1.
    double extent() const { return event.step.isPop() ? 1 - share : share; }
    /// The end of the thread, in squares from the centre of the first.
    QPointF place() const {
        return {std::lerp(event.parent.col, event.step.square.col, extent()),
                std::lerp(event.parent.row, event.step.square.row, extent())};
    }
};

/// The animation of a search's last step, for the window and for GIFs. Its time is counted in beats
/// that are still to come, so that two searches side by side end their steps together.
class StepAnimation {
public:
    enum class Kind {
        Unfold, ///< each rule is tested and each neighbour tried, as in the algorithm
        Slide,  ///< only the push or the pop
        Undo,   ///< the same backwards; make it before the search steps back
    };
    /// A beat takes this long, where there is time.
    static constexpr double beatSeconds = 0.28;
    /// With more steps a second, the beats would be too short to follow.
    static constexpr double fastestUnfolding = 1;

    /// Requires a search that has taken a step.
    StepAnimation(const SearchView& search, Kind kind);

    /// In beats.
    int length() const { return static_cast<int>(beats_.size()); }
    /// With more than `length()` beats left, it waits at its beginning.
    Motion at(double beatsLeft) const;
    /// Whether the picture moves within this beat. It stands still while a rule is tested.
    bool movesAt(double beatsLeft) const;

private:
    void addTests(const SearchView& search);

    Event event_;
    Kind kind_;
    std::vector<Beat> beats_;
};

} // namespace mazestack
