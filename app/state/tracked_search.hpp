#pragma once

#include "render/pyramid.hpp"

#include <mazestack/search.hpp>

#include <memory>

namespace mazestack {

/// Somebody's own pushes and pops from step 0, all of them legal.
using Script = std::vector<Step>;

/// A search, with the two indexes that let a window show it at any size: summaries for drawing it
/// zoomed out, and anchors for finding an entry deep in its stack.
class TrackedSearch {
public:
    /// With a script it follows that instead of the order, and stops where that does.
    TrackedSearch(std::shared_ptr<const Maze> maze, DirectionOrder order,
                  std::shared_ptr<const Script> script = nullptr);

    const Search& search() const { return search_; }
    /// Up to date after any move that returned true.
    const Pyramid& blocks() const { return blocks_; }
    bool atEnd() const;
    /// The stack's entry at a depth from 1 to its size.
    Square entryAt(std::size_t depth) const;

    /// Returns false if it was cancelled on the way; the next move carries on from there.
    bool seek(StepNumber target, const Progress& progress = {});
    /// Goes on while the steps are of the same kind as the last one, pushes or pops.
    bool finishRun(const Progress& progress = {});

private:
    struct Anchor {
        std::size_t depth;
        Square square;
    };

    void stride(StepNumber target);
    bool refreshBlocks(const Progress& progress);

    std::shared_ptr<const Maze> maze_;
    std::shared_ptr<const Script> script_;
    Search search_;
    Pyramid blocks_;
    Size tiles_;
    std::vector<std::uint8_t> isStale_;
    std::vector<Square> staleTiles_;
    std::vector<Anchor> anchors_;
};

} // namespace mazestack
