#pragma once

#include "render/search/script.hpp"
#include "render/search/search_view.hpp"

#include <memory>

namespace mazestack {

/// Moves the search behind a view, for the window and for the exports. After any move that
/// returns true, the view's pyramid and anchors are up to date.
class TrackedSearch : public SearchView {
public:
    /// The maze must outlive it. With a script it follows that instead of the order, and stops
    /// where that does.
    explicit TrackedSearch(const Maze& maze, DirectionOrder order = {},
                           Algorithm algorithm = Algorithm::Stack,
                           std::shared_ptr<const Script> script = nullptr);

    /// For the library's functions that take a search.
    const AnySearch& search() const { return search_; }
    bool atEnd() const { return isAtEnd(search_, script_.get()); }
    /// How many steps a seek would have to take.
    std::int64_t costOf(StepNumber target) const;

    /// Returns false if it was cancelled on the way; the next move carries on from there.
    bool seek(StepNumber target, const Progress& progress = {});
    /// Goes on while the steps are of the same kind as the last one, pushes or pops.
    bool finishRun(const Progress& progress = {});

private:
    void stride(StepNumber target);
    void followPath(std::size_t depthBefore);
    bool refreshBlocks(const Progress& progress);

    std::shared_ptr<const Script> script_;
    Size tiles_;
    std::vector<std::uint8_t> isStale_;
};

} // namespace mazestack
