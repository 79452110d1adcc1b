#pragma once

#include "render/layout.hpp"
#include "render/looks.hpp"

class QPainter;

namespace mazestack {

/// Draws floor, walls, crosses and threads as shapes. Lines that run on are drawn as one.
void paintSquares(QPainter& painter, const Scene& scene, const Layout& layout, const Looks& looks);

/// Draws what a pop leaves behind.
void paintPopped(QPainter& painter, const Scene& scene, const Layout& layout,
                 std::span<const Square> squares);

} // namespace mazestack
