#pragma once

#include "render/paint/layout.hpp"
#include "render/scene.hpp"

#include <QImage>

class QPainter;

namespace mazestack {

/// The one painter of mazes, for the window and for every export.
/// Its time depends on the pixels exposed, not on the size of the maze. It keeps a cache, so reuse
/// it from frame to frame, on one thread.
class MazePainter {
public:
    /// Paints the part of the maze that falls in `exposed`. On a raster device, one unit of the
    /// painter must be one device pixel.
    void paint(QPainter& painter, const Scene& scene, const Layout& layout, QRect exposed);

private:
    void paintTiles(QPainter& painter, const Scene& scene, const Layout& layout, QRect squares);
    QImage canvas(QSize size);

    /// Everything but a square's look that decides how its tile comes out.
    struct TileStyle {
        const Theme* theme = nullptr;
        double pitch = 0;
        int wall = 0;
        bool solution = false;
        bool noPath = false;
        bool holdsPath = false;
        bool operator==(const TileStyle&) const = default;
    };
    TileStyle tileStyle_;
    std::vector<std::vector<QRgb>> tiles_;
    /// By look: its place in `tiles_`, plus one; 0 until that look is first needed.
    std::vector<std::uint32_t> tileNumbers_;
    std::vector<QRgb> canvas_;
};

} // namespace mazestack
