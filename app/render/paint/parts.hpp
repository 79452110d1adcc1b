#pragma once

#include "render/paint/layout.hpp"
#include "render/paint/looks.hpp"

#include <QFont>
#include <QMargins>

class QPainter;

// The parts of a picture of a maze, from the lowest layer to the highest.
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

/// Draws the few things that lie over the squares: the moving end of the thread, the start, the
/// finishes, the top square and any highlights. They stay large enough to find at every zoom.
void paintMarkers(QPainter& painter, const Scene& scene, const Layout& layout, QRect exposed);

/// `paintMarkers` calls these two. The first labels each neighbour that the last step tried.
void paintDecision(QPainter& painter, const Scene& scene, const Layout& layout);
void paintNumbers(QPainter& painter, const Scene& scene, const Layout& layout, QRect exposed);

/// The radius of the start's and the finishes' badges.
double badgeRadius(const Layout& layout);

/// The room that the row and column numbers need at the left of a maze and above it.
QMargins rulerMargins(Size maze, const QFont& font);

/// Numbers the columns above the maze and the rows at its left, in the painter's font, as many as
/// fit. Where the maze's edge is out of `view`, they keep to the edge of the view.
void paintRulers(QPainter& painter, const Theme& theme, const Layout& layout, QRect view);

} // namespace mazestack
