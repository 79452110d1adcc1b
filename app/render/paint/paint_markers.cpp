#include "render/paint/parts.hpp"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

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
                       QPen(theme.onAccent, std::max(1.2, radius * 0.19), Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
}

/// The finishes in an area: only the first in each block of `side` by `side` squares.
std::vector<Square> finishesToDraw(const Maze& maze, QRect area, int side) {
    const std::vector<Square>& all = maze.finishes();
    const int left = area.left() / side;
    std::vector<Square> found;
    std::vector<int> lastBand(area.right() / side - left + 1, -1);
    auto at = std::ranges::lower_bound(all, Square{0, area.top() / side * side});
    while (at != all.end() && at->row <= area.bottom()) {
        const Square block{at->col / side - left, at->row / side};
        const auto isNew = [&](int band) { return band != block.row; };
        Square next{left * side, block.col < 0 ? at->row : at->row + 1};
        if (block.col >= 0 && block.col < std::ssize(lastBand)) {
            if (isNew(std::exchange(lastBand[block.col], block.row))) {
                found.push_back(*at);
            }
            const auto wanted = std::find_if(lastBand.begin() + block.col, lastBand.end(), isNew);
            next = {(left + static_cast<int>(wanted - lastBand.begin())) * side, at->row};
        }
        at = std::lower_bound(at, all.end(), next);
    }
    return found;
}

/// Many small badges would hide the maze, and take long to draw. They become dots, no two of which
/// are closer than a few pixels.
void paintEnds(QPainter& painter, const Scene& scene, const Layout& layout, QRect exposed) {
    const Maze& maze = scene.maze();
    const double radius = badgeRadius(layout);
    const auto paint = [&](End end, Square square) {
        const bool shared = square == maze.start() && maze.isFinish(square);
        const QPointF shift(!shared ? 0 : radius * (end == End::Start ? -0.58 : 0.58), 0);
        paintBadge(painter, scene, end, layout.centre(square) + shift,
                   shared ? radius * 0.56 : radius);
    };
    const int reach = qRound(2 * radius);
    const QRect area = layout.squaresIn(exposed.adjusted(-reach, -reach, reach, reach));
    if (area.isEmpty()) {
        return;
    }
    if (maze.finishes().size() <= 256 || layout.pitch >= 64) {
        for (const Square finish : finishesToDraw(maze, area, 1)) {
            paint(End::Finish, finish);
        }
    } else {
        const int dot = std::max(2, qRound(layout.room() * 0.4));
        const auto side = static_cast<int>(std::ceil(8 / layout.pitch));
        for (const Square finish : finishesToDraw(maze, area, side)) {
            const QPoint corner = around(layout.centre(finish), dot / 2.0).topLeft().toPoint();
            painter.fillRect(QRect(corner, QSize(dot, dot)), scene.theme->finish);
        }
    }
    if (area.contains(maze.start().col, maze.start().row)) {
        paint(End::Start, maze.start());
    }
}

/// Draws as much of the path as has been traced back from the finish.
void paintTracing(QPainter& painter, const Scene& scene, const Layout& layout) {
    constexpr double mostSquares = 5000;
    const auto length = static_cast<double>(scene.search->pathLength());
    Square square = scene.motion->event.step.square;
    QPolygonF line({layout.centre(square)});
    for (double left = std::min(length - 1, mostSquares) * scene.motion->share; left > 0; --left) {
        square = *scene.search->parentOf(square);
        line << line.back() + (layout.centre(square) - line.back()) * std::min(left, 1.0);
    }
    painter.setPen(QPen(scene.theme->solution, layout.threadWidth(*scene.theme), Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

/// Draws the square that is going in or coming out.
void paintMotion(QPainter& painter, const Scene& scene, const Layout& layout) {
    const auto [step, parent, isDrop, isRepeat] = scene.motion->event;
    if (isDrop || isRepeat) {
        return;
    }
    if (step.isPop()) {
        painter.setOpacity(scene.motion->share);
        paintPopped(painter, scene, layout, {&step.square, 1});
        painter.setOpacity(1);
    }
    if (scene.search->holdsPath()) {
        painter.setPen(QPen(scene.theme->thread, layout.threadWidth(*scene.theme), Qt::SolidLine,
                            Qt::RoundCap));
        painter.drawLine(layout.centre(parent), layout.centreAt(scene.motion->place()));
    } else if (scene.tracesPath() && scene.motion->share > 0) {
        paintTracing(painter, scene, layout);
    } else {
        paintWaiting(painter, *scene.theme, layout, {&step.square, 1}, scene.motion->extent());
    }
}

/// A faint spot on each square of an answer that its replay has not put on the path.
void paintDrawn(QPainter& painter, const Scene& scene, const Layout& layout, QRect exposed) {
    const QRect area = layout.squaresIn(exposed);
    const double radius = std::max(0.5, layout.room() * 0.17);
    const QColor colour = blend(scene.theme->floor, scene.theme->thread, 0.4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const Square square : scene.drawn) {
        if (area.contains(square.col, square.row) &&
            scene.search->stateOf(square) != SquareState::OnPath) {
            const QRectF spot = around(layout.centre(square), radius);
            layout.showsDetail() ? painter.drawEllipse(spot)
                                 : painter.fillRect(spot.toAlignedRect(), colour);
        }
    }
}

/// A ring, which can lie around a badge or a bead and hide neither.
void paintTop(QPainter& painter, const Scene& scene, const Layout& layout, QPointF place) {
    const Theme& theme = *scene.theme;
    const QColor colour = scene.showsSolution() ? theme.solution : theme.top;
    const double badge = badgeRadius(layout);
    const QPointF centre = layout.centreAt(place);
    double swell = 0; // as it comes to a badge
    for (const Square square : {Square{qFloor(place.x()), qFloor(place.y())},
                                Square{qCeil(place.x()), qCeil(place.y())}}) {
        if (square == scene.maze().start() || scene.maze().isFinish(square)) {
            swell = std::max(swell, 1 - QLineF(place, QPointF(square.col, square.row)).length());
        }
    }
    const double radius = badge * std::lerp(0.82, 1.36, swell);
    if (scene.isTesting()) { // a glow, while the search looks at this square
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 60));
        painter.drawEllipse(around(centre, radius + badge * 0.45));
    }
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
        painter.setBrush(Qt::NoBrush);
        // The rim in the floor's colour shows it on a closed cell too.
        for (const QPen& pen :
             {QPen(theme.floor, width * 2.2, style == Qt::SolidLine ? style : Qt::NoPen),
              QPen(colour, width, style, Qt::RoundCap)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(around(layout.centre(square), reach), reach / 4, reach / 4);
        }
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
    paintDrawn(painter, scene, layout, exposed);
    const auto& motion = scene.motion;
    if (motion && layout.showsSquares()) {
        paintMotion(painter, scene, layout);
    }
    // The top square's ring passes over the labels, but it does not hide them while it stands.
    const bool isSliding = motion && motion->share > 0 && motion->share < 1;
    if (scene.showsDecision && isSliding) {
        paintDecision(painter, scene, layout);
    }
    if (const auto place = scene.currentPlace(); place && !scene.showsNoPath()) {
        if (motion && !scene.search->holdsPath()) {
            painter.setOpacity(motion->event.step.isPop() ? motion->share : 1);
        } else if (motion && motion->event.step.square == scene.maze().start()) {
            painter.setOpacity(motion->extent());
        }
        paintTop(painter, scene, layout, *place);
        painter.setOpacity(1);
    }
    paintEnds(painter, scene, layout, exposed);
    if (scene.numbers != nullptr) {
        paintNumbers(painter, scene, layout, exposed);
    }
    if (scene.showsDecision && !isSliding) {
        paintDecision(painter, scene, layout);
    }
    paintHighlights(painter, scene, layout);
}

} // namespace mazestack
