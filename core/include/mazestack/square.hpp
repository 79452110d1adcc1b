#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mazestack {

enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down,
                                          Direction::Left};

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(static_cast<unsigned>(direction) ^ 2U);
}

/// The bit that stands for a direction in a set of directions.
constexpr std::uint8_t bit(Direction direction) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(direction));
}

/// A place in a maze, counted from 0 at the top left. Squares sort in reading order.
struct Square {
    int col = 0;
    int row = 0;

    friend constexpr bool operator==(Square, Square) = default;
    friend constexpr std::strong_ordering operator<=>(Square a, Square b) {
        return a.row != b.row ? a.row <=> b.row : a.col <=> b.col;
    }
};

/// The place next to a square, which may lie outside the maze or behind a wall.
constexpr Square operator+(Square square, Direction direction) {
    constexpr std::array<Square, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const Square offset = offsets[static_cast<std::size_t>(direction)];
    return {square.col + offset.col, square.row + offset.row};
}

/// The way from one square to another, if they are side by side.
constexpr std::optional<Direction> directionBetween(Square from, Square to) {
    for (const Direction direction : allDirections) {
        if (from + direction == to) {
            return direction;
        }
    }
    return std::nullopt;
}

inline constexpr std::int64_t maxSide = 1'000'000;
inline constexpr std::int64_t maxSquares = 268'435'456;

/// Whether a maze may have this many columns and rows.
constexpr bool withinLimits(std::int64_t cols, std::int64_t rows) {
    return cols >= 1 && rows >= 1 && cols <= maxSide && rows <= maxSide &&
           cols * rows <= maxSquares;
}

/// A rectangle of squares, which are numbered row by row.
struct Size {
    int cols = 0;
    int rows = 0;

    constexpr std::size_t area() const {
        return static_cast<std::size_t>(cols) * static_cast<std::size_t>(rows);
    }
    constexpr bool contains(Square square) const {
        return square.col >= 0 && square.col < cols && square.row >= 0 && square.row < rows;
    }
    /// Requires `contains(square)`.
    constexpr std::size_t indexOf(Square square) const {
        return static_cast<std::size_t>(square.row) * static_cast<std::size_t>(cols) +
               static_cast<std::size_t>(square.col);
    }
    /// Requires `index < area()`.
    constexpr Square squareAt(std::size_t index) const {
        const auto number = static_cast<int>(index);
        return {number % cols, number / cols};
    }

    friend constexpr bool operator==(Size, Size) = default;
};

/// The order in which a search tries a square's four neighbours.
class DirectionOrder {
public:
    /// Up, right, down, left.
    constexpr DirectionOrder() = default;

    /// Reads any arrangement of the letters U, R, D and L, in either case.
    static std::optional<DirectionOrder> parse(std::string_view letters);
    /// Every order, the default first.
    static const std::array<DirectionOrder, 24>& all();

    /// The four capital letters, such as "URDL".
    std::string letters() const;
    /// The member of a set of `bit`s that comes first in this order.
    std::optional<Direction> firstOf(unsigned directions) const;
    /// The member of a set of `bit`s that comes last in this order.
    std::optional<Direction> lastOf(unsigned directions) const;

    constexpr auto begin() const { return directions_.begin(); }
    constexpr auto end() const { return directions_.end(); }

    friend constexpr bool operator==(DirectionOrder, DirectionOrder) = default;

private:
    std::array<Direction, 4> directions_ = allDirections;
};

} // namespace mazestack
