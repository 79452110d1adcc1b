#pragma once

#include <mazestack/detail/zeroed_bytes.hpp>
#include <mazestack/square.hpp>

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace mazestack {

/// Told now and then what share of a long job is done, from 0 to 1. Returns false to cancel it.
using Progress = std::function<bool(double done)>;

/// What stands in the way: walls between the squares, or cells that are closed.
enum class Model { Walls, Cells };

/// A rectangle of squares with a closed outer wall, a start, and at least one finish.
/// It takes one byte a square. Every function that is given a square outside the maze throws a
/// `std::out_of_range` that names it. Any number of threads may read one maze.
class Maze {
public:
    /// In `bytes()`, the square is a closed cell. The four bits below are its `exits`.
    static constexpr std::uint8_t closedBit = 0x10;

    /// An open room, from the top left square to the bottom right one.
    /// Throws `std::length_error` unless the size is `withinLimits`.
    Maze(Size size, Model model);

    Size size() const { return size_; }
    int cols() const { return size_.cols; }
    int rows() const { return size_.rows; }
    Model model() const { return model_; }

    Square start() const { return start_; }
    /// In reading order, each once.
    const std::vector<Square>& finishes() const { return finishes_; }
    bool isFinish(Square square) const;

    /// The directions in which one can leave a square, as a set of `bit`s.
    unsigned exits(Square square) const { return byteAt(square) & 0x0FU; }
    bool isOpen(Square square, Direction way) const { return (exits(square) & bit(way)) != 0; }
    /// Whether this is a closed cell. A square that is merely walled in is not one.
    bool isClosed(Square square) const { return (byteAt(square) & closedBit) != 0; }
    /// The next square in a direction, if the maze goes on there, wall or no wall.
    std::optional<Square> neighbour(Square square, Direction direction) const;
    /// The neighbours that one can move to, in the order up, down, left, right.
    std::vector<Square> moves(Square square) const;
    /// Every square, numbered as by `Size::indexOf`, for code that visits millions.
    std::span<const std::uint8_t> bytes() const { return squares_.span(); }

    /// Puts up or takes down a wall, for both squares that share it. The outer wall stays.
    /// Throws `std::logic_error` in a cell maze.
    void setWall(Square square, Direction side, bool wall);
    /// Throws `std::logic_error` in a wall maze.
    void setClosed(Square cell, bool closed);
    void setStart(Square start);
    /// Throws `std::invalid_argument` if there are none.
    void setFinishes(std::vector<Square> finishes);

    /// Throws if the square is outside the maze.
    void requireInside(Square square) const {
        if (!size_.contains(square)) {
            throwOutside(square);
        }
    }

    bool operator==(const Maze& other) const = default;

private:
    friend class MazePlan;
    Maze(Size size, Model model, detail::ZeroedBytes squares);

    std::uint8_t byteAt(Square square) const {
        requireInside(square);
        return squares_[size_.indexOf(square)];
    }
    [[noreturn]] void throwOutside(Square square) const;
    void setPassage(Square square, Direction side, bool open);

    Size size_;
    Model model_;
    Square start_;
    std::vector<Square> finishes_;
    detail::ZeroedBytes squares_;
};

/// Builds a maze in bulk: fill in a byte for each square, then call `build()`.
/// A wall maze heeds `wallLeft` and `wallBelow`, and a cell maze `closedCell`. Other bits are
/// ignored, so the caller may use them as scratch space.
class MazePlan {
public:
    static constexpr std::uint8_t wallLeft = 1;
    static constexpr std::uint8_t wallBelow = 2;
    static constexpr std::uint8_t closedCell = 1;

    /// All zero: an open room. Throws `std::length_error` unless the size is `withinLimits`.
    MazePlan(Size size, Model model);

    Size size() const { return size_; }
    std::span<std::uint8_t> bytes() { return squares_.span(); }
    /// Requires a row inside the maze.
    std::span<std::uint8_t> row(int number) {
        return bytes().subspan(size_.indexOf({0, number}), static_cast<std::size_t>(size_.cols));
    }
    /// Requires a square inside the maze.
    std::uint8_t& operator[](Square square) { return squares_[size_.indexOf(square)]; }

    /// Turns the plan's own memory into a maze from the top left to the bottom right.
    Maze build() &&;

private:
    Size size_;
    Model model_;
    detail::ZeroedBytes squares_;
};

} // namespace mazestack
