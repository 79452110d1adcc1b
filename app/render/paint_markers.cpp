#include "render/paint_markers.hpp"

#include "render/paint_squares.hpp"

#include <QPainter>
#include <QPainterPath>

namespace mazestack {
namespace {

QRectF around(QPointF centre, double reach) {
    return {centre - QPointF(reach, reach), centre + QPointF(reach, reach)};
}

/// The letters are strokes rather than type, so they are centred and alike on every machine.
QPainterPath letterS() {
    QPainterPath path({0.56, -0.66});
    path.cubicTo(0.32, -1.12, -0.62, -1.1, -0.6, -0.48);
    path.cubicTo(-0.58, 0.1, 0.62, -0.12, 0.64, 0.48);
    path.cubicTo(0.64, 1.12, -0.42, 1.14, -0.64, 0.62);
    return path;
}

QPainterPath letterF() {
    QPainterPath path({-0.45, 0.95});
    path.lineTo(-0.45, -0.95);
    path.lineTo(0.62, -0.95);
    path.moveTo(-0.45, 0.02);
    path.lineTo(0.45, 0.02);
    return path;
}

enum class End { Start, Finish };

void paintBadge(QPainter& painter, const Scene& scene, End end, QPointF centre, double radius) {
    const Theme& theme = *scene.theme;
    painter.setPen(QPen(theme.floor, std::max(1.0, radius / 14)));
    if (end == End::Start) {
        painter.setBrush(scene.threadColour());
        painter.drawEllipse(around(centre, radius));
    } else {
        painter.setBrush(theme.finish);
        painter.drawRoundedRect(around(centre, radius * 0.94), radius / 4, radius / 4);
    }
    const QTransform place =
        QTransform::fromTranslate(centre.x(), centre.y()).scale(radius * 0.47, radius * 0.47);
    painter.strokePath(place.map(end == End::Start ? letterS() : letterF()),
                       QPen(theme.onMark, std::max(1.2, radius * 0.19), Qt::SolidLine, Qt::RoundCap,
                            Qt::RoundJoin));
}

void paintEnds(QPainter& painter, const Scene& scene, const Layout& layout, QRect exposed) {
    const Square start = scene.search->start();
    const double radius = badgeRadius(layout);
    const auto paint = [&](End end, Square square) {
        const bool shared = square == start && scene.maze().isFinish(start);
        const QPointF shift(!shared ? 0 : radius * (end == End::Start ? -0.58 : 0.58), 0);
        if (around(layout.centre(square), 2 * radius).intersects(exposed)) {
            paintBadge(painter, scene, end, layout.centre(square) + shift,
                       shared ? radius * 0.56 : radius);
        }
    };
    for (const Square finish : scene.maze().finishes()) {
        paint(End::Finish, finish);
    }
    paint(End::Start, start);
}

/// Draws the stretch of thread that is being unrolled or rolled up, and returns its end.
QPointF paintMotion(QPainter& painter, const Scene& scene, const Layout& layout) {
    const Motion& motion = *scene.motion;
    const QPointF base = layout.centre(motion.base);
    const QPointF end = base + (layout.centre(motion.square) - base) * motion.extent;
    if (!layout.showsSquares()) {
        return end;
    }
    if (motion.leavesCross) {
        painter.setOpacity(1 - motion.extent);
        paintPopped(painter, scene, layout, {&motion.square, 1});
        painter.setOpacity(1);
    }
    painter.setPen(
        QPen(scene.theme->thread, layout.threadWidth(*scene.theme), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(base, end);
    return end;
}

/// A ring, which can lie around a badge or a bead and hide neither.
void paintTop(QPainter& painter, const Scene& scene, const Layout& layout, QPointF centre) {
    const Theme& theme = *scene.theme;
    const QColor colour = scene.showsSolution() ? theme.solution : theme.top;
    const double badge = badgeRadius(layout);
    double toEnd = QLineF(centre, layout.centre(scene.search->start())).length();
    for (const Square finish : scene.maze().finishes()) {
        toEnd = std::min(toEnd, QLineF(centre, layout.centre(finish)).length());
    }
    const double swell = std::clamp(1 - toEnd / layout.pitch, 0.0, 1.0);
    const double radius = badge * std::lerp(0.82, 1.36, swell);
    painter.setPen(QPen(colour, std::max(1.5, badge * 0.17 * theme.weight)));
    painter.setBrush(theme.floor);
    painter.drawEllipse(around(centre, radius));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(around(centre, badge * 0.48 * (1 - swell * swell)));
}

void paintHighlights(QPainter& painter, const Scene& scene, const Layout& layout) {
    const Theme& theme = *scene.theme;
    const double reach = std::max(layout.room() * 0.43, badgeRadius(layout) + 2);
    const double width = std::max(2.0, reach * 0.1 * theme.weight);
    const auto frame = [&](Square square, const QColor& colour, Qt::PenStyle style) {
        painter.setPen(QPen(colour, width, style, Qt::RoundCap));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(around(layout.centre(square), reach), reach / 4, reach / 4);
    };
    for (const Square square : scene.legal) {
        frame(square, theme.solution, Qt::DotLine);
    }
    if (scene.mistake && layout.size.contains(*scene.mistake)) {
        frame(*scene.mistake, theme.failure, Qt::SolidLine);
        const QRectF box = around(layout.centre(*scene.mistake), reach * 0.9);
        painter.drawLine(box.bottomLeft(), box.topRight());
    }
    if (scene.chosen) {
        frame(*scene.chosen, theme.text, Qt::SolidLine);
    }
}

} // namespace

double badgeRadius(const Layout& layout) {
    return std::max(7 * layout.pixelRatio, layout.room() * (layout.room() < 40 ? 0.36 : 0.29));
}

void paintMarkers(QPainter& painter, const Scene& scene, const Layout& layout, QRect exposed) {
    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto& motion = scene.motion) {
        const QPointF end = paintMotion(painter, scene, layout);
        painter.setOpacity(motion->base == motion->square ? motion->extent : 1);
        paintTop(painter, scene, layout, end);
        painter.setOpacity(1);
    } else if (!scene.search->stack().isEmpty()) {
        paintTop(painter, scene, layout, layout.centre(scene.search->stack().peek()));
    }
    paintEnds(painter, scene, layout, exposed);
    paintHighlights(painter, scene, layout);
}

} // namespace mazestack
