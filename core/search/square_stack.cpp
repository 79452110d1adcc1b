#include <mazestack/square_stack.hpp>

#include "text/translate.hpp"

#include <algorithm>
#include <stdexcept>

namespace mazestack {

SquareStack::SquareStack(Size grid) : grid_(grid), marks_(grid.area()) {}

void SquareStack::push(Square square) {
    const auto wayBack = directionBetween(square, top_);
    if (!grid_.contains(square) || contains(square) || (!isEmpty() && !wayBack)) {
        throw std::invalid_argument(
            translate("{} does not continue the stack's path", nameOf(square)));
    }
    const std::uint8_t link = isEmpty() ? 0 : mark::linkTo(*wayBack);
    std::uint8_t& marks = marks_[grid_.indexOf(square)];
    marks = (marks & mark::scratch) | mark::visited | mark::onStack | link;
    if (isEmpty()) {
        bottom_ = square;
    }
    top_ = square;
    ++size_;
}

Square SquareStack::peek() const {
    if (isEmpty()) {
        throw std::out_of_range("the stack is empty");
    }
    return top_;
}

Square SquareStack::pop() {
    const Square popped = peek();
    marks_[grid_.indexOf(popped)] ^= mark::onStack;
    top_ = below(popped).value_or(popped);
    --size_;
    return popped;
}

std::optional<Square> SquareStack::below(Square square) const {
    if (!hasHeld(square) || square == bottom_) {
        return std::nullopt;
    }
    return square + mark::linkIn(markOf(square));
}

std::uint8_t SquareStack::stateOf(Square square) const {
    std::uint8_t bits = markOf(square);
    readStates(&bits, {&bits, 1});
    return bits;
}

void SquareStack::readStates(const std::uint8_t* marks, std::span<std::uint8_t> states) const {
    std::transform(marks, marks + states.size(), states.begin(),
                   [waiting = waitingMark_](std::uint8_t bits) {
                       return static_cast<std::uint8_t>((bits & (state::visited | state::onPath)) |
                                                        (bits & waiting) * state::waiting);
                   });
}

unsigned SquareStack::linksOf(Square square, unsigned states) const {
    using enum Direction;
    const std::uint8_t* marks = &marks_.data()[grid_.indexOf(square)];
    const unsigned wanted =
        (states & ~state::waiting) | ((states & state::waiting) != 0 ? waitingMark_ : 0);
    const auto toChild = [&](Direction way, bool exists, std::ptrdiff_t offset) {
        const bool isChild =
            exists && (marks[offset] & wanted) != 0 && mark::linkIn(marks[offset]) == opposite(way);
        return isChild && square + way != bottom_ ? bit(way) : 0U;
    };
    const unsigned toParent = square == bottom_ ? 0 : bit(mark::linkIn(*marks));
    return toParent | toChild(Up, square.row > 0, -grid_.cols) | toChild(Left, square.col > 0, -1) |
           toChild(Down, square.row + 1 < grid_.rows, grid_.cols) |
           toChild(Right, square.col + 1 < grid_.cols, 1);
}

std::optional<Square> SquareStack::above(Square square) const {
    for (const Direction direction : allDirections) {
        const Square next = square + direction;
        if (contains(next) && below(next) == square) {
            return next;
        }
    }
    return std::nullopt;
}

} // namespace mazestack
