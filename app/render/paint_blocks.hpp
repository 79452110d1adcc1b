#pragma once

#include "render/layout.hpp"
#include "render/scene.hpp"

namespace mazestack {

/// Fills an RGB32 image with squares too small for walls, as areas of flat colour.
/// The image must lie within the layout's bounds, with its top left at `corner`.
void paintBlocks(QImage& image, QPoint corner, const Scene& scene, const Layout& layout);

} // namespace mazestack
