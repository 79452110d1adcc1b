#include "render/search/search_view.hpp"

#include <algorithm>

namespace mazestack {

std::optional<Event> SearchView::lastEvent() const {
    if (stepNumber() == StepNumber{0}) {
        return std::nullopt;
    }
    const Step step = search_.lastStep();
    return Event{step, parentOf(step.square).value_or(step.square),
                 step.isPop() && !holdsPath() && search_.asContainer()->isCurrentDropped()};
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
    bool keepsOrder = true;
    for (int number = 1; const Direction way : order()) {
        const Square next = decision.square + way;
        const bool isAdded =
            next == step.square || (!holdsPath() && parentOf(next) == decision.square);
        const auto finding = !maze().isOpen(decision.square, way) ? Blocked
                             : isAdded || !isVisited(next)        ? Free
                                                                  : Visited;
        keepsOrder = keepsOrder && (finding != Free || isAdded);
        if (next == step.square && !keepsOrder) {
            return {decision.square, {{way, Free, 0}}};
        }
        decision.tries.push_back({way, finding, number++});
        if (next == step.square) {
            break;
        }
    }
    return decision;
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
