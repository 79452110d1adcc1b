#pragma once

#include "render/paint/layout.hpp"
#include "render/scene.hpp"

class QPainter;

namespace mazestack {

/// Draws the few things that lie over the squares: the moving end of the thread, the start, the
/// finishes, the top square and any highlights. They stay large enough to find at every zoom.
void paintMarkers(QPainter& painter, const Scene& scene, const Layout& layout, QRect exposed);

/// Two parts of that, which need type. The first labels each neighbour that the last step tried.
void paintDecision(QPainter& painter, const Scene& scene, const Layout& layout);
void paintNumbers(QPainter& painter, const Scene& scene, const Layout& layout, QRect exposed);

/// The radius of the start's and the finishes' badges.
double badgeRadius(const Layout& layout);

} // namespace mazestack
