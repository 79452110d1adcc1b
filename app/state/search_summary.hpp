#pragma once

#include "render/search/tracked_search.hpp"

namespace mazestack {

/// The totals of a whole search, found by running it ahead of the viewer.
struct SearchSummary {
    DirectionOrder order;
    StepNumber end;
    /// 0 if there is no path.
    std::size_t pathLength = 0;
    std::size_t greatestDepth = 0;
    /// The container's size at steps 0, `stride`, 2 `stride` and so on, and lastly at the end.
    /// There are never more than a few thousand.
    std::vector<std::size_t> depths{0};
    std::int64_t stride = 1;
};

/// Sums up the search, or the script if there is one. The result is incomplete if it was cancelled.
SearchSummary summaryOf(const Maze& maze, SearchChoice choice, const Script* script = nullptr,
                        const Progress& progress = {});

} // namespace mazestack
