#pragma once

#include <mazestack/detail/zeroed_bytes.hpp>
#include <mazestack/square.hpp>

#include <QRect>

#include <span>
#include <vector>

namespace mazestack {

/// Ever coarser summaries of a byte per square, for drawing squares smaller than a pixel.
/// At level n, a byte is the bitwise OR of a block of 2^n by 2^n squares, so a thread one square
/// wide shows at every level. Together the levels take a third of a byte a square.
class Pyramid {
public:
    /// Summarises squares that are all zero, at no cost.
    explicit Pyramid(Size squares);
    Pyramid(Size squares, std::span<const std::uint8_t> bytes);

    /// Brings the summaries of part of the maze up to date.
    void refresh(std::span<const std::uint8_t> bytes, QRect squares);

    /// A row of blocks, up to the level that has one block. Level 0 is the bytes themselves.
    const std::uint8_t* row(std::span<const std::uint8_t> bytes, int level, int number) const;

private:
    struct Level {
        Size size;
        detail::ZeroedBytes blocks;
    };
    Size squares_;
    std::vector<Level> levels_;
};

} // namespace mazestack
