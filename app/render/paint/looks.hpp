#pragma once

#include "render/scene.hpp"

namespace mazestack {

/// All that decides how one square is drawn, as a set of the bits below.
using Look = std::uint32_t;

namespace look {
/// The lowest four bits are the directions in which the thread leaves the square.
inline constexpr unsigned threadShift = 0;
inline constexpr unsigned shortestShift = 4;
inline constexpr Look wallAbove = 1U << 8U;
inline constexpr Look wallLeft = 1U << 9U;
/// Some wall touches the top left corner.
inline constexpr Look post = 1U << 10U;
inline constexpr Look closed = 1U << 11U;
inline constexpr Look popped = 1U << 12U;
inline constexpr Look waiting = 1U << 13U;
/// Four bits for the links to a parent and to children.
inline constexpr unsigned linkShift = 14;
inline constexpr std::size_t count = 1U << 18U;
} // namespace look

/// The looks of a rectangle of squares, row by row.
struct Looks {
    QRect area;
    std::vector<Look> squares;

    std::size_t indexOf(Square square) const {
        return Size{area.width(), area.height()}.indexOf(
            {square.col - area.left(), square.row - area.top()});
    }
};

Looks looksOf(const Scene& scene, QRect squares, bool withLinks = true);

} // namespace mazestack
