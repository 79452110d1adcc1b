// The searches that hold squares to try. Visit and add the start. Then repeat:
//
//   1. If the container is empty, stop: there is no path.
//   2. Take a square out: the newest from a stack, the oldest from a queue.
//   3. If it is a finish, stop: follow the parent links back for the path.
//   4. Visit and add each unvisited neighbour that it can reach, and become its parent.
//
// The late one visits a square in rule 2 instead, and drops it there if it is visited already.

#include <mazestack/container_search.hpp>

#include <algorithm>
#include <stdexcept>

namespace mazestack {
namespace {

/// A bit of `mark::scratch`, which spares a look through all the finishes.
constexpr std::uint8_t finishMark = 0x02;

/// The directions in which the next square is unvisited, wall or no wall, as a set of `bit`s.
inline std::uint8_t unvisitedAround(std::span<const std::uint8_t> marks, std::uint32_t square,
                                    int cols) {
    const auto look = [&](Direction way, std::uint32_t next) {
        const unsigned bits = next < marks.size() ? marks[next] : mark::visited;
        return (~bits & mark::visited) / mark::visited * bit(way);
    };
    using enum Direction;
    return static_cast<std::uint8_t>(look(Up, square - cols) | look(Right, square + 1) |
                                     look(Down, square + cols) | look(Left, square - 1));
}

} // namespace

ContainerSearch::ContainerSearch(const Maze& maze, Algorithm algorithm, DirectionOrder order)
    : maze_(&maze), algorithm_(algorithm), order_(order), path_(maze.size()) {
    if (holdsPath(algorithm)) {
        throw std::invalid_argument("this algorithm holds a path, and not squares to try");
    }
    for (unsigned untried = 1; untried < choices_.size(); ++untried) {
        choices_[untried] = choiceOf(*order.firstOf(untried), untried);
    }
    for (const Square finish : maze.finishes()) {
        path_.marks_[maze.size().indexOf(finish)] = maze.isClosed(finish) ? 0 : finishMark;
    }
    path_.bottom_ = maze.start();
    path_.waitingMark_ = mark::waiting;
    // The start is added like any square: as the one neighbour of the place above it.
    turn_ = {static_cast<Index>(maze.size().indexOf(maze.start()) - maze.cols()),
             bit(Direction::Down)};
}

ContainerSearch::Choice ContainerSearch::choiceOf(Direction way, unsigned untried) const {
    const Square offset = Square{} + way;
    return {offset.row * maze_->cols() + offset.col, mark::linkTo(opposite(way)),
            static_cast<std::uint8_t>(untried ^ bit(way))};
}

Rule ContainerSearch::rule() const {
    if (now_ == StepNumber{0}) {
        return Rule::Begin;
    }
    if (solved()) {
        return Rule::TopIsFinish;
    }
    if (turn_.untried != 0) {
        return Rule::Push;
    }
    return size() == 0 ? Rule::StackIsEmpty : Rule::Pop;
}

/// All three searches, for so many steps at most. The container must have room for them.
template <Algorithm algorithm>
std::size_t ContainerSearch::run(std::int64_t steps, const Choices& choices) {
    constexpr bool isLate = algorithm == Algorithm::PushAllLate;
    std::uint8_t* const marks = path_.marks_.data();
    const std::span<const std::uint8_t> exits = maze_->bytes();
    const int cols = maze_->cols();
    // Local copies stay in the processor's registers.
    Index* front = entries_.data() + front_;
    Index* back = entries_.data() + back_;
    auto [current, untried, last] = turn_;
    std::int64_t visited = 0;
    std::int64_t left = steps;
    std::ptrdiff_t most = back - front;

    for (; left > 0 && last != Last::Finish; --left) {
        if (untried != 0) { // rule 4
            const Choice choice = choices[untried];
            const Index next = current + choice.offset;
            *back++ = next;
            marks[next] = (marks[next] & finishMark) | choice.link | mark::waiting |
                          (isLate ? 0 : mark::visited);
            visited += isLate ? 0 : 1;
            untried = choice.untriedAfter;
            last = Last::Added;
            most = std::max(most, back - front);
            continue;
        }
        if (front == back) { // rule 1
            break;
        }
        current = algorithm == Algorithm::Queue ? *front++ : *--back; // rule 2
        if (isLate && (marks[current] & mark::visited) != 0) {
            last = Last::Dropped;
            continue;
        }
        marks[current] ^= mark::waiting | (isLate ? mark::visited : 0);
        visited += isLate ? 1 : 0;
        if ((marks[current] & finishMark) != 0) { // rule 3
            last = Last::Finish;
        } else {
            last = Last::TakenOut;
            untried = exits[current] & unvisitedAround({marks, exits.size()}, current, cols);
        }
    }

    front_ = static_cast<std::size_t>(front - entries_.data());
    back_ = static_cast<std::size_t>(back - entries_.data());
    turn_ = {current, untried, last};
    visitedCount_ += visited;
    now_ = now_ + (steps - left);
    return static_cast<std::size_t>(most);
}

std::size_t ContainerSearch::advance(std::int64_t steps, const Choices& choices) {
    // The room in front of a queue is used again, except what `undo` may still need.
    const std::size_t unused = front_ - std::min(front_, history_.size());
    if (back_ + steps > entries_.size() && unused > size()) {
        std::copy(entries_.data() + unused, entries_.data() + back_, entries_.data());
        front_ -= unused;
        back_ -= unused;
    }
    entries_.resize(std::max<std::size_t>(entries_.size(), back_ + steps));
    using enum Algorithm;
    const std::size_t most = algorithm_ == Queue     ? run<Queue>(steps, choices)
                             : algorithm_ == PushAll ? run<PushAll>(steps, choices)
                                                     : run<PushAllLate>(steps, choices);
    if (solved()) {
        tracePath();
    }
    return most;
}

/// Follows the parent links from the finish to the start, and turns the path on or off.
void ContainerSearch::tracePath() {
    const Size size = maze_->size();
    const auto start = static_cast<Index>(size.indexOf(maze_->start()));
    std::uint8_t* const marks = path_.marks_.data();
    std::size_t length = 1;
    for (Index at = turn_.current; at != start; ++length) {
        const Direction toParent = mark::linkIn(marks[at]);
        marks[at] ^= mark::onStack;
        at += choices_[bit(toParent)].offset;
    }
    marks[start] ^= mark::onStack;
    path_.top_ = size.squareAt(turn_.current);
    path_.size_ = path_.isEmpty() ? length : 0;
}

} // namespace mazestack
