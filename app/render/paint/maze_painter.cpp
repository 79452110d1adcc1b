#include "render/paint/maze_painter.hpp"

#include "render/paint/parts.hpp"

#include <QPaintEngine>
#include <QPainter>

namespace mazestack {
namespace {

/// Above this pitch so few squares fit on a screen that drawing each is fast enough.
constexpr int largestTile = 400;

std::vector<QRgb> makeTile(const Scene& scene, Layout layout, Look look) {
    const int side = qRound(layout.pitch);
    std::vector<QRgb> pixels(Size{side, side}.area());
    QImage image(reinterpret_cast<uchar*>(pixels.data()), side, side, QImage::Format_RGB32);
    QPainter painter(&image);
    layout.origin = {};
    paintSquares(painter, scene, layout, {QRect(0, 0, 1, 1), {look}});
    return pixels;
}

void paintOuterWall(QPainter& painter, const Theme& theme, const Layout& layout, QRect exposed) {
    // Without walls of its own, the maze gets a frame just outside its squares.
    const int width = layout.wall > 0 ? layout.wall : std::clamp(qRound(layout.pitch / 24), 1, 3);
    const int outset = width - layout.wall;
    const QRect box = layout.bounds().adjusted(-outset, -outset, outset, outset);
    for (const QRect side : {QRect(box.left(), box.top(), box.width(), width),
                             QRect(box.left(), box.top(), width, box.height()),
                             QRect(box.left(), box.bottom() + 1 - width, box.width(), width),
                             QRect(box.right() + 1 - width, box.top(), width, box.height())}) {
        painter.fillRect(side & exposed, theme.wall);
    }
}

void paintPicture(QPainter& painter, const Scene& scene, const Layout& layout, QRect exposed) {
    const QRectF target = exposed & layout.bounds();
    const auto inPicture = [&](QPointF pixel) {
        const QPointF place = layout.placeAt(pixel);
        const QRectF& area = scene.pictureArea;
        return area.topLeft() + QPointF(place.x() * area.width() / layout.size.cols,
                                        place.y() * area.height() / layout.size.rows);
    };
    painter.setOpacity(0.3);
    painter.drawImage(target, *scene.picture,
                      QRectF(inPicture(target.topLeft()), inPicture(target.bottomRight())));
    painter.setOpacity(1);
}

} // namespace

void MazePainter::paint(QPainter& painter, const Scene& scene, const Layout& layout,
                        QRect exposed) {
    painter.save();
    const QRect squares = layout.squaresIn(exposed);
    const bool isRaster = painter.paintEngine()->type() == QPaintEngine::Raster &&
                          !painter.deviceTransform().isScaling();
    if (const QRect area = exposed & layout.bounds(); !squares.isEmpty() && !area.isEmpty()) {
        if (!layout.showsSquares()) {
            QImage image = canvas(area.size());
            paintBlocks(image, area.topLeft(), scene, layout);
            painter.drawImage(area.topLeft(), image);
        } else if (isRaster && layout.pitch <= largestTile) {
            paintTiles(painter, scene, layout, squares);
        } else {
            paintSquares(painter, scene, layout, looksOf(scene, squares));
        }
        if (scene.picture != nullptr) {
            paintPicture(painter, scene, layout, exposed);
        }
    }
    paintOuterWall(painter, *scene.theme, layout, exposed);
    paintMarkers(painter, scene, layout, exposed);
    painter.restore();
}

// A maze has only a few dozen different squares, so each is drawn once and then copied.
void MazePainter::paintTiles(QPainter& painter, const Scene& scene, const Layout& layout,
                             QRect squares) {
    const TileStyle style{scene.theme,           layout.pitch,        layout.wall,
                          scene.showsSolution(), scene.showsNoPath(), scene.search->holdsPath()};
    if (std::exchange(tileStyle_, style) != style) {
        tiles_.clear();
        tileNumbers_.assign(look::count, 0);
    }
    const int side = qRound(layout.pitch);
    QImage image = canvas(squares.size() * side);
    const std::ptrdiff_t stride = image.width();
    const Looks looks = looksOf(scene, squares, layout.showsDetail());
    const Look* look = looks.squares.data();
    for (int row = 0; row < squares.height(); ++row) {
        auto* corner = reinterpret_cast<QRgb*>(image.scanLine(row * side));
        for (int col = 0; col < squares.width(); ++col, ++look, corner += side) {
            std::uint32_t& number = tileNumbers_[*look];
            if (number == 0) {
                tiles_.push_back(makeTile(scene, layout, *look));
                number = static_cast<std::uint32_t>(tiles_.size());
            }
            const std::vector<QRgb>& tile = tiles_[number - 1];
            for (std::ptrdiff_t line = 0; line < side; ++line) {
                std::copy_n(&tile[line * side], side, corner + line * stride);
            }
        }
    }
    painter.drawImage(layout.corner({squares.left(), squares.top()}).toPoint(), image);
}

QImage MazePainter::canvas(QSize size) {
    canvas_.resize(std::max(canvas_.size(), Size{size.width(), size.height()}.area()));
    return {reinterpret_cast<uchar*>(canvas_.data()), size.width(), size.height(),
            QImage::Format_RGB32};
}

} // namespace mazestack
