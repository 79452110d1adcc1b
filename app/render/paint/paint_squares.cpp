#include "render/paint/parts.hpp"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace mazestack {
namespace {

using enum Direction;

/// Calls `found(first, last)` for each unbroken line of squares that have one of some bits.
template <typename Found>
void forEachRun(const Looks& looks, unsigned bits, Direction along, Found found) {
    const auto has = [&](Square square) {
        return looks.area.contains(square.col, square.row) &&
               (looks.squares[looks.indexOf(square)] & bits) != 0;
    };
    for (int row = looks.area.top(); row <= looks.area.bottom(); ++row) {
        for (Square first{looks.area.left(), row}; first.col <= looks.area.right(); ++first.col) {
            if (has(first) && !has(first + opposite(along))) {
                Square last = first;
                while (has(last + along)) {
                    last = last + along;
                }
                found(first, last);
            }
        }
    }
}

std::vector<Square> squaresWith(const Looks& looks, unsigned bits) {
    std::vector<Square> squares;
    forEachRun(looks, bits, Right, [&](Square first, Square last) {
        for (Square square = first; square <= last; ++square.col) {
            squares.push_back(square);
        }
    });
    return squares;
}

/// Rectangles of one colour. On paper they are one path, which is small and shows no seams.
void fillAll(QPainter& painter, const std::vector<QRectF>& boxes, const QColor& colour) {
    if (painter.paintEngine()->type() == QPaintEngine::Raster) {
        for (const QRectF& box : boxes) {
            painter.fillRect(box, colour);
        }
    } else if (!boxes.empty()) {
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        for (const QRectF& box : boxes) {
            path.addRect(box);
        }
        painter.fillPath(path, colour);
    }
}

void fillSquares(QPainter& painter, const Layout& layout, std::span<const Square> squares,
                 const QColor& colour) {
    std::vector<QRectF> boxes;
    for (const Square square : squares) {
        boxes.emplace_back(layout.corner(square), QSizeF(layout.pitch, layout.pitch));
    }
    fillAll(painter, boxes, colour);
}

void paintFloor(QPainter& painter, const Theme& theme, const Layout& layout, QRect area) {
    const QRectF box(layout.corner({area.left(), area.top()}),
                     layout.corner({area.right() + 1, area.bottom() + 1}));
    painter.fillRect(box, theme.floor);
    if (!layout.showsDetail()) {
        return;
    }
    const double inset = std::floor(layout.wall / 2.0);
    std::vector<QRectF> lines;
    lines.reserve(area.width() + area.height());
    for (int col = 0; col < area.width(); ++col) {
        lines.emplace_back(box.left() + col * layout.pitch + inset, box.top(), 1, box.height());
    }
    for (int row = 0; row < area.height(); ++row) {
        lines.emplace_back(box.left(), box.top() + row * layout.pitch + inset, box.width(), 1);
    }
    fillAll(painter, lines, theme.grid);
}

void paintObstacles(QPainter& painter, const Theme& theme, const Layout& layout,
                    const Looks& looks) {
    std::vector<QRectF> boxes;
    const auto add = [&](Look bits, Direction along, QPointF lastSize) {
        forEachRun(looks, bits, along, [&](Square first, Square last) {
            boxes.emplace_back(layout.corner(first), layout.corner(last) + lastSize);
        });
    };
    const double wall = layout.wall;
    add(look::closed, Right, {layout.pitch, layout.pitch});
    add(look::wallAbove, Right, {layout.pitch + wall, wall});
    add(look::wallLeft, Down, {wall, layout.pitch + wall});
    // Each wall covers the posts at its ends, except a wall that lies outside the area.
    for (const Square square : squaresWith(looks, look::post)) {
        if (square.col == looks.area.left() || square.row == looks.area.top()) {
            boxes.emplace_back(layout.corner(square), QSizeF(wall, wall));
        }
    }
    fillAll(painter, boxes, layout.wall > 0 ? theme.wall : theme.closed);
}

/// The straight stretches of a path, from centre to centre, as rectangles of a width.
/// Unless their ends are `square`, something else must fill the corners.
std::vector<QRectF> stretchesOf(const Layout& layout, const Looks& looks, unsigned shift,
                                double width, bool squareEnds) {
    std::vector<QRectF> boxes;
    const QPointF half(width / 2, width / 2);
    const auto add = [&](Square from, Square to) {
        const QPointF across(from.row == to.row ? 0 : half.x(), from.row == to.row ? half.y() : 0);
        boxes.emplace_back(layout.centre(from) - (squareEnds ? half : across),
                           layout.centre(to) + (squareEnds ? half : across));
    };
    for (const Direction along : {Right, Down}) {
        forEachRun(looks, unsigned{bit(along)} << shift, along,
                   [&](Square first, Square last) { add(first, last + along); });
        for (const Square square : squaresWith(looks, unsigned{bit(opposite(along))} << shift)) {
            const Square before = square + opposite(along);
            if (!looks.area.contains(before.col, before.row)) {
                add(before, square);
            }
        }
    }
    return boxes;
}

void paintThread(QPainter& painter, const Scene& scene, const Layout& layout, const Looks& looks) {
    const double width = layout.threadWidth(*scene.theme);
    fillAll(painter, stretchesOf(layout, looks, look::threadShift, width, !layout.showsDetail()),
            scene.threadColour());
    if (layout.showsDetail()) {
        const double radius = layout.beadRadius(*scene.theme);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(scene.threadColour());
        for (const Square square : squaresWith(looks, 0x0FU << look::threadShift)) {
            // The solution is a smooth line, which sets it apart from a stack without colour.
            const double size = scene.showsSolution() ? width / 2 : radius;
            painter.drawEllipse(layout.centre(square), size, size);
        }
        painter.setRenderHint(QPainter::Antialiasing, false);
    }
}

/// Whether the shortest path can lie on top of the thread, and leave enough of that in sight.
bool hasRoomForDiamonds(const Layout& layout) {
    return layout.room() >= 30;
}

/// Where squares are small, the shortest path is a band under the thread.
void paintShortestBand(QPainter& painter, const Theme& theme, const Layout& layout,
                       const Looks& looks) {
    const bool isWide = layout.room() >= layout.threadWidth(theme) + 4;
    const double width = layout.centredWidth(layout.room() * (isWide ? 0.86 : 1));
    fillAll(painter, stretchesOf(layout, looks, look::shortestShift, width, true),
            isWide ? blend(theme.floor, theme.shortest, 0.5) : theme.shortest);
}

/// A thin line with hollow diamonds, so that it shows on top of the thread, and in grey.
void paintShortest(QPainter& painter, const Theme& theme, const Layout& layout,
                   const Looks& looks) {
    const double width = layout.centredWidth(layout.threadWidth(theme) / 3);
    fillAll(painter, stretchesOf(layout, looks, look::shortestShift, width + 2, false),
            theme.floor);
    fillAll(painter, stretchesOf(layout, looks, look::shortestShift, width, false), theme.shortest);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.shortest, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(theme.floor);
    const double reach = layout.room() * 0.11 + 1;
    for (const Square square : squaresWith(looks, 0x0FU << look::shortestShift)) {
        const QPolygonF diamond({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}});
        painter.drawPolygon(diamond.translated(layout.centre(square)));
    }
}

} // namespace

void paintSquares(QPainter& painter, const Scene& scene, const Layout& layout, const Looks& looks) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintFloor(painter, *scene.theme, layout, looks.area);
    paintPopped(painter, scene, layout, squaresWith(looks, look::popped));
    const Theme& theme = *scene.theme;
    if (layout.showsDetail()) {
        const double width = layout.centredWidth(layout.threadWidth(theme) / 4);
        fillAll(painter, stretchesOf(layout, looks, look::linkShift, width, true),
                blend(theme.floor, theme.cross, 0.55));
    }
    paintWaiting(painter, theme, layout, squaresWith(looks, look::waiting));
    paintObstacles(painter, theme, layout, looks);
    if (!hasRoomForDiamonds(layout)) {
        paintShortestBand(painter, theme, layout, looks);
    }
    paintThread(painter, scene, layout, looks);
    if (hasRoomForDiamonds(layout)) {
        paintShortest(painter, theme, layout, looks);
    }
    painter.restore();
}

void paintWaiting(QPainter& painter, const Theme& theme, const Layout& layout,
                  std::span<const Square> squares, double share) {
    if (!layout.showsDetail()) {
        fillSquares(painter, layout, squares, theme.thread);
        return;
    }
    const double radius = layout.room() * (layout.room() < 40 ? 0.3 : 0.22) * share;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.thread, std::max(1.5, radius * 0.22 * theme.weight)));
    painter.setBrush(blend(theme.floor, theme.thread, 0.18));
    for (const Square square : squares) {
        painter.drawEllipse(layout.centre(square), radius, radius);
    }
    painter.restore();
}

void paintPopped(QPainter& painter, const Scene& scene, const Layout& layout,
                 std::span<const Square> squares) {
    const Theme& theme = *scene.theme;
    if (!layout.showsDetail()) {
        fillSquares(painter, layout, squares, scene.areaColour());
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const double half = layout.centredWidth(layout.room() * 0.84) / 2;
    const double arm = std::pow(layout.room(), 0.8) * 0.24;
    QPainterPath crosses;
    painter.setPen(Qt::NoPen);
    painter.setBrush(scene.showsNoPath() ? theme.reached : theme.popped);
    for (const Square square : squares) {
        const QPointF centre = layout.centre(square);
        painter.drawRoundedRect(QRectF(centre - QPointF(half, half), centre + QPointF(half, half)),
                                half / 4, half / 4);
        if (!scene.search->holdsPath()) { // it is no dead end, so it gets a dot and no cross
            crosses.addEllipse(centre, arm / 5, arm / 5);
            continue;
        }
        for (const QPointF stroke : {QPointF(arm, arm), QPointF(arm, -arm)}) {
            crosses.moveTo(centre - stroke);
            crosses.lineTo(centre + stroke);
        }
    }
    const QColor ink = scene.showsNoPath() ? theme.failure : theme.cross;
    painter.strokePath(
        crosses, QPen(ink, std::max(1.2, arm * 0.42 * theme.weight), Qt::SolidLine, Qt::RoundCap));
    painter.restore();
}

} // namespace mazestack
