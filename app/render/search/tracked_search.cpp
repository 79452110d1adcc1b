#include "render/search/tracked_search.hpp"

#include <algorithm>

namespace mazestack {
namespace {

// A search that holds its path moves at full speed, a stride of many steps at a time. All that a
// stride changes lies within its own length of where it ends. That is enough to know which blocks
// of the pyramid, and which anchors, are out of date.
constexpr int strideLength = 256;
constexpr int tileSide = strideLength;
/// The other searches jump about the maze, so any stride of theirs makes all tiles stale.
constexpr int longStrideLength = 1 << 20;
constexpr int stridesPerReport = 256;
constexpr std::size_t anchorSpacing = 1024;

} // namespace

TrackedSearch::TrackedSearch(const Maze& maze, DirectionOrder order, Algorithm algorithm,
                             std::shared_ptr<const Script> script)
    : SearchView(maze, order, algorithm), script_(std::move(script)),
      tiles_{maze.cols() / tileSide + 1, maze.rows() / tileSide + 1}, isStale_(tiles_.area()) {
    followsOrder_ = script_ == nullptr;
}

std::int64_t TrackedSearch::costOf(StepNumber target) const {
    const ContainerSearch* container = search_.asContainer();
    const bool startsAgain = container != nullptr && target < container->earliestRemembered();
    return startsAgain ? target.value : std::abs(target - stepNumber());
}

bool TrackedSearch::seek(StepNumber target, const Progress& progress) {
    target = std::clamp(target, {0}, mostSteps(maze(), algorithm()));
    if (!holdsPath() && target < stepNumber()) {
        stride(costOf(target) == target.value ? StepNumber{0} : target);
    }
    const std::int64_t length = holdsPath() ? strideLength : longStrideLength;
    const StepNumber from = stepNumber();
    for (int count = 1; stepNumber() != target; ++count) {
        const StepNumber now = stepNumber();
        if (target > now && atEnd()) {
            break;
        }
        stride(std::clamp(target, now - length, now + length));
        if ((count % stridesPerReport == 0 || !holdsPath()) && progress &&
            !progress(static_cast<double>(now - from) / static_cast<double>(target - from))) {
            return false;
        }
    }
    return refreshBlocks(progress);
}

bool TrackedSearch::finishRun(const Progress& progress) {
    const std::int64_t slope = search_.lastStep().isPop() ? -1 : 1;
    const auto depth = [this] { return static_cast<std::int64_t>(size()); };
    std::int64_t length = strideLength;
    for (int count = 1; length > 0 && !atEnd(); ++count) {
        const StepNumber before = stepNumber();
        const std::int64_t depthBefore = depth();
        stride(before + length);
        if (depth() - depthBefore != slope * (stepNumber() - before)) {
            stride(before);
            length /= 2;
        }
        const double done =
            static_cast<double>(count) * strideLength / static_cast<double>(maze().size().area());
        if (count % stridesPerReport == 0 && progress && !progress(done)) {
            return false;
        }
    }
    return refreshBlocks(progress);
}

void TrackedSearch::stride(StepNumber target) {
    const std::size_t depthBefore = size();
    if (target < stepNumber()) {
        search_.seek(target);
    } else {
        mostHeld_ = std::max(mostHeld_, runTo(search_, script_.get(), target));
    }
    if (holdsPath()) {
        followPath(depthBefore);
    } else {
        std::ranges::fill(isStale_, 1);
    }
}

void TrackedSearch::followPath(std::size_t depthBefore) {
    const Square top = current().value_or(maze().start());
    // At worst it popped as far as it could before pushing up to its present depth.
    while (!anchors_.empty() && 2 * anchors_.back().depth + strideLength > depthBefore + size()) {
        anchors_.pop_back();
    }
    if (size() >= (anchors_.empty() ? 0 : anchors_.back().depth) + anchorSpacing) {
        anchors_.push_back({size(), top});
    }

    for (int row = top.row / tileSide - 1; row <= top.row / tileSide + 1; ++row) {
        for (int col = top.col / tileSide - 1; col <= top.col / tileSide + 1; ++col) {
            if (tiles_.contains({col, row})) {
                isStale_[tiles_.indexOf({col, row})] = 1;
            }
        }
    }
}

bool TrackedSearch::refreshBlocks(const Progress& progress) {
    for (auto stale = isStale_.begin();
         (stale = std::find(stale, isStale_.end(), 1)) != isStale_.end(); *stale = 0) {
        if (progress && !progress(1)) {
            return false;
        }
        const Square tile = tiles_.squareAt(stale - isStale_.begin());
        blocks_.refresh(search_.path().marks(),
                        {tile.col * tileSide, tile.row * tileSide, tileSide, tileSide});
    }
    return true;
}

} // namespace mazestack
