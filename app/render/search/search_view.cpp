#include "render/search/search_view.hpp"

#include <algorithm>

namespace mazestack {

std::optional<Event> SearchView::lastEvent() const {
    if (stepNumber() == StepNumber{0}) {
        return std::nullopt;
    }
    const Step step = search_.lastStep();
    Event event{step, parentOf(step.square).value_or(step.square)};
    if (algorithm() == Algorithm::PushAllLate) {
        event.isDrop = search_.asContainer()->isCurrentDropped();
        // Every visited neighbour has added it, since it is still unvisited itself.
        event.isRepeat = !step.isPop() && std::ranges::any_of(allDirections, [&](Direction way) {
            const Square next = step.square + way;
            return next != event.parent && maze().isOpen(step.square, way) && isVisited(next);
        });
    }
    return event;
}

Decision SearchView::lastDecision() const {
    using enum Try::Finding;
    const auto event = lastEvent();
    // Taking a square out decides nothing, unless it turns out to have nowhere to go.
    if (!event || event->step.rule == Rule::Begin ||
        (event->step.isPop() && !holdsPath() &&
         (event->isDrop || solved() || rule() == Rule::Push))) {
        return {};
    }
    const Step step = event->step;
    Decision decision{step.isPop() ? step.square : event->parent};
    for (const Direction way : order()) {
        const Square next = decision.square + way;
        if (next == step.square) {
            decision.tries.resize(followsOrder_ ? decision.tries.size() : 0);
            decision.tries.push_back({way, Free});
            break;
        }
        decision.tries.push_back({way, maze().isOpen(decision.square, way) ? Visited
                                       : maze().model() == Model::Walls    ? Wall
                                       : maze().size().contains(next)      ? Closed
                                                                           : Edge});
        // Only the stack looks at all neighbours again. The others go on from where they were.
        if (algorithm() != Algorithm::Stack && followsOrder_ && parentOf(next) == decision.square) {
            decision.tries.clear();
        }
    }
    return decision;
}

unsigned SearchView::childrenOf(Square square, std::optional<Square> except) const {
    unsigned ways = 0;
    for (const Direction way : allDirections) {
        ways |= parentOf(square + way) == square && square + way != except ? bit(way) : 0U;
    }
    return ways;
}

SquareState SearchView::stateOf(Square square) const {
    const std::uint8_t bits = search_.path().stateOf(square);
    if ((bits & state::onPath) != 0) {
        return SquareState::OnPath;
    }
    if ((bits & state::waiting) != 0) {
        return SquareState::Waiting;
    }
    return bits != 0 ? SquareState::Popped : SquareState::Unvisited;
}

void SearchView::readStates(int level, Square first, std::span<std::uint8_t> states) const {
    const SquareStack& path = search_.path();
    path.readStates(blocks_.row(path.marks(), level, first.row) + first.col, states);
}

std::vector<Square> SearchView::entries(std::size_t skipped, std::size_t count) const {
    std::vector<Square> squares;
    if (skipped >= size()) {
        return squares;
    }
    if (const ContainerSearch* container = search_.asContainer()) {
        for (std::size_t at = skipped; at < size() && squares.size() < count; ++at) {
            squares.push_back(container->entry(at));
        }
        return squares;
    }
    const std::size_t depth = size() - skipped;
    const auto anchor = std::ranges::lower_bound(anchors_, depth, {}, &Anchor::depth);
    Anchor at = anchor != anchors_.end() ? *anchor : Anchor{size(), *current()};
    for (; at.depth > 0 && squares.size() < count; --at.depth) {
        if (at.depth <= depth) {
            squares.push_back(at.square);
        }
        at.square = parentOf(at.square).value_or(at.square);
    }
    return squares;
}

ShortestPath::ShortestPath(const Maze& maze, const Progress& progress)
    : path_(shortestPath(maze, progress)),
      blocks_(path_.isEmpty() ? Pyramid(maze.size()) : Pyramid(maze.size(), path_.marks())) {}

void ShortestPath::readStates(int level, Square first, std::span<std::uint8_t> states) const {
    path_.readStates(blocks_.row(path_.marks(), level, first.row) + first.col, states);
}

} // namespace mazestack
