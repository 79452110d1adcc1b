#pragma once

#include "render/paint/layout.hpp"
#include "render/paint/looks.hpp"

class QPainter;

namespace mazestack {

/// Fills an RGB32 image with squares too small for walls, as areas of flat colour.
/// The image must lie within the layout's bounds, with its top left at `corner`.
void paintBlocks(QImage& image, QPoint corner, const Scene& scene, const Layout& layout);

/// Draws floor, walls, crosses and threads as shapes. Lines that run on are drawn as one.
void paintSquares(QPainter& painter, const Scene& scene, const Layout& layout, const Looks& looks);

/// Draws squares that wait in the container, at a share of their full size.
void paintWaiting(QPainter& painter, const Theme& theme, const Layout& layout,
                  std::span<const Square> squares, double share = 1);

/// Draws what a pop leaves behind.
void paintPopped(QPainter& painter, const Scene& scene, const Layout& layout,
                 std::span<const Square> squares);

} // namespace mazestack
