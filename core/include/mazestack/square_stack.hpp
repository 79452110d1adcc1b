#pragma once

#include <mazestack/detail/zeroed_bytes.hpp>
#include <mazestack/square.hpp>

#include <iterator>
#include <optional>
#include <span>

namespace mazestack {

/// The bits of a byte in `SquareStack::marks()`.
namespace mark {
inline constexpr std::uint8_t visited = 0x80; ///< it has been pushed, and perhaps popped since
inline constexpr std::uint8_t onStack = 0x40; ///< it is on the stack now
inline constexpr std::uint8_t link = 0x30;    ///< see `linkIn`; meaningless for the bottom square
inline constexpr std::uint8_t scratch = 0x0F; ///< for a search's own use

/// The link that leads in a direction.
constexpr std::uint8_t linkTo(Direction way) {
    return static_cast<std::uint8_t>(static_cast<unsigned>(way) << 4U);
}
/// The way to the square that pushed this one.
constexpr Direction linkIn(unsigned marks) {
    return static_cast<Direction>((marks & link) >> 4U);
}
} // namespace mark

/// What a search has done with a square, as a set of bits. An unvisited square has none.
namespace state {
inline constexpr std::uint8_t visited = mark::visited;
inline constexpr std::uint8_t onPath = mark::onStack;
/// It is in a container of squares to try, and has never been taken out.
inline constexpr std::uint8_t waiting = 0x10;
} // namespace state

/// A stack of squares that form a path: each lies next to the one below it.
/// All six operations take constant time. Each square of the maze has a byte that links it to the
/// square below, so a deep stack takes no more memory than an empty one.
class SquareStack {
public:
    /// An empty stack for the squares of a maze of this size.
    explicit SquareStack(Size grid);

    /// Throws `std::invalid_argument` unless the square is in the maze, next to the top square (if
    /// there is one), and not on the stack already.
    void push(Square square);
    /// The top square. Throws `std::out_of_range` if the stack is empty.
    Square peek() const;
    /// Removes and returns the top square. Throws `std::out_of_range` if the stack is empty.
    Square pop();
    std::size_t size() const { return size_; }
    bool isEmpty() const { return size_ == 0; }
    bool contains(Square square) const { return (markOf(square) & mark::onStack) != 0; }

    /// Whether the square has ever been pushed. A pop does not change that.
    bool hasHeld(Square square) const { return (markOf(square) & mark::visited) != 0; }
    /// The square that was on top when this one was pushed, if any. Requires a square that has
    /// not been pushed, or that has been since the stack was last empty.
    std::optional<Square> below(Square square) const;
    /// The square that lies on this one in the stack, if any.
    std::optional<Square> above(Square square) const;
    /// The square from which all links lead away. Requires one that has been pushed.
    Square bottom() const { return bottom_; }
    Size grid() const { return grid_; }
    /// A byte for each square, numbered as by `Size::indexOf`, for code that visits millions.
    std::span<const std::uint8_t> marks() const { return marks_.span(); }

    /// The `state` of a square; none for a place outside the maze.
    std::uint8_t stateOf(Square square) const;
    /// Turns bytes of `marks()` into `state`s. The bitwise OR of several bytes gives the OR of
    /// their states, so one byte can stand for a block of squares.
    void readStates(const std::uint8_t* marks, std::span<std::uint8_t> states) const;
    /// The ways from a square to its parent and to its children that have one of some `state` bits,
    /// as a set of `bit`s. Requires a square that has one of those bits itself.
    unsigned linksOf(Square square, unsigned states) const;

    /// Walks from the bottom of the stack to the top.
    class Iterator {
    public:
        using value_type = Square;
        using difference_type = std::ptrdiff_t;

        Iterator(const SquareStack& stack, std::optional<Square> at) : stack_(&stack), at_(at) {}
        Square operator*() const { return *at_; }
        Iterator& operator++() {
            at_ = stack_->above(*at_);
            return *this;
        }
        void operator++(int) { ++*this; }
        bool operator==(std::default_sentinel_t /*end*/) const { return !at_; }

    private:
        const SquareStack* stack_;
        std::optional<Square> at_;
    };
    Iterator begin() const { return {*this, isEmpty() ? std::nullopt : std::optional(bottom_)}; }
    std::default_sentinel_t end() const { return {}; }

private:
    friend class Search;          // which rewinds the stack, and moves it in bulk
    friend class ContainerSearch; // which keeps its marks here, and traces its path into them

    std::uint8_t markOf(Square square) const {
        return grid_.contains(square) ? marks_[grid_.indexOf(square)] : std::uint8_t{0};
    }

    Size grid_;
    detail::ZeroedBytes marks_;
    Square bottom_;
    Square top_;
    std::size_t size_ = 0;
    /// The bit of `mark::scratch` that means `state::waiting`, if the search has one.
    std::uint8_t waitingMark_ = 0;
};

} // namespace mazestack
