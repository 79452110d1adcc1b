#include "render/paint/paint_markers.hpp"

#include <QPainter>

namespace mazestack {
namespace {

void setType(QPainter& painter, double pixels, bool bold) {
    QFont font;
    font.setPixelSize(qRound(pixels));
    font.setBold(bold);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
}

/// A square for a wall, a ring for a visited neighbour, and an arrow for a free one.
void paintTry(QPainter& painter, const Theme& theme, Try tried, QPointF centre, double radius) {
    const QRectF box(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
    const double line = std::max(1.0, radius / 7);
    painter.setPen(QPen(theme.floor, line));
    QColor ink = theme.floor;
    if (tried.finding == Try::Finding::Blocked) {
        painter.setBrush(theme.wall);
        painter.drawRect(box.adjusted(line / 2, line / 2, -line / 2, -line / 2));
    } else if (tried.finding == Try::Finding::Visited) {
        painter.setPen(QPen(theme.cross, line));
        painter.setBrush(theme.floor);
        painter.drawEllipse(box);
        ink = theme.text;
    } else {
        const QPolygonF upwards({{0, -1.75}, {1.05, -0.6}, {1.05, 1}, {-1.05, 1}, {-1.05, -0.6}});
        painter.setBrush(theme.top);
        painter.drawPolygon(QTransform::fromTranslate(centre.x(), centre.y())
                                .rotate(90 * static_cast<int>(tried.way))
                                .scale(radius, radius)
                                .map(upwards));
        ink = theme.onAccent;
    }
    if (tried.number > 0) {
        painter.setPen(ink);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QString::number(tried.number));
    }
}

} // namespace

void paintDecision(QPainter& painter, const Scene& scene, const Layout& layout) {
    if (layout.room() < 34 * layout.pixelRatio || scene.showsSolution() || scene.showsNoPath()) {
        return;
    }
    const double radius =
        std::max(6.5 * layout.pixelRatio, layout.room() * 0.105 * std::sqrt(scene.theme->weight));
    setType(painter, radius * 1.45, true);
    const auto [square, tries] = scene.search->lastDecision();
    for (const Try tried : tries) {
        const Square way = Square{} + tried.way;
        const QPointF offset = QPointF(way.col, way.row) * (layout.pitch / 2 - radius * 0.7);
        paintTry(painter, *scene.theme, tried, layout.centre(square) + offset, radius);
    }
}

void paintNumbers(QPainter& painter, const Scene& scene, const Layout& layout, QRect exposed) {
    const double room = layout.room();
    if (room < 26 * layout.pixelRatio) {
        return;
    }
    setType(painter, std::max(9 * layout.pixelRatio, room * 0.17 * std::sqrt(scene.theme->weight)),
            false);
    painter.setPen(scene.theme->text);
    painter.setBackground(scene.theme->floor);
    const QRect squares = layout.squaresIn(exposed);
    const QPointF inset =
        QPointF(room * 0.12 - 2, room * 0.09 - 3 + painter.fontMetrics().ascent()) +
        QPointF(layout.wall, layout.wall);
    for (int row = squares.top(); row <= squares.bottom(); ++row) {
        for (Square square{squares.left(), row}; square.col <= squares.right(); ++square.col) {
            if (scene.search->isVisited(square)) {
                // The ring around a finish would run through its number.
                const bool isRinged = square == scene.search->current() && scene.search->solved();
                painter.setBackgroundMode(isRinged ? Qt::OpaqueMode : Qt::TransparentMode);
                painter.drawText(layout.corner(square) + inset,
                                 QString::number(scene.numbers->of(square)));
            }
        }
    }
    painter.setBackgroundMode(Qt::TransparentMode);
}

} // namespace mazestack
