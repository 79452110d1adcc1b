#include "render/paint/parts.hpp"

#include "render/words/narration.hpp"

#include <QPainter>

namespace mazestack {
namespace {

void setBoldType(QPainter& painter, double pixels) {
    QFont font;
    font.setPixelSize(qRound(pixels));
    font.setBold(true);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
}

/// An arrow through the upper side of the square whose centre is the painter's origin.
void paintWayIn(QPainter& painter, const Theme& theme, const Layout& layout) {
    const double size = layout.room() * 0.16;
    const QPolygonF arrow({{0, -1.1},
                           {1.15, 0.25},
                           {0.45, 0.25},
                           {0.45, 1.1},
                           {-0.45, 1.1},
                           {-0.45, 0.25},
                           {-1.15, 0.25}});
    painter.setPen(QPen(theme.floor, std::max(1.0, size / 8)));
    painter.setBrush(theme.top);
    painter.drawPolygon(
        QTransform::fromTranslate(0, -layout.pitch / 2).scale(size, size).map(arrow));
}

/// A bar across that side, which says what is in the way. It is hollow for a visited square.
void paintBarrier(QPainter& painter, const Theme& theme, const Layout& layout, Try tried,
                  bool isNewest) {
    const double room = layout.room();
    const double type = std::min(room * 0.2, std::pow(room, 0.6) * 1.05 * std::sqrt(theme.weight));
    const bool hasWord = type >= 9.5 * layout.pixelRatio;
    const QString word = hasWord ? Narration::name(tried.finding) : QString();
    setBoldType(painter, type);
    const QSizeF size(
        std::max(room * 0.55, painter.fontMetrics().horizontalAdvance(word) + type * 0.7),
        type * (hasWord ? 1.35 : 1));
    painter.translate(0, size.height() / 5 - layout.pitch / 2);
    if (tried.way == Direction::Down) { // the word must not stand on its head
        painter.rotate(180);
    }
    const QRectF bar(-QPointF(size.width(), size.height()) / 2, size);
    const bool isVisited = tried.finding == Try::Finding::Visited;
    const QColor ink = isNewest ? theme.top : isVisited ? theme.cross : theme.wall;
    painter.setPen(QPen(isVisited ? ink : theme.floor, std::max(1.0, type / 9)));
    painter.setBrush(isVisited ? theme.floor : ink);
    painter.drawRoundedRect(bar, type / 3, type / 3);
    painter.setPen(isVisited ? ink : theme.onAccent);
    painter.drawText(bar, Qt::AlignCenter | Qt::TextDontClip, word);
}

/// The outline of the disc that a number stands on, which takes the place of the square's own sign.
QColor outlineOf(const Scene& scene, Square square, bool isMoving) {
    const SquareState state = scene.search->stateOf(square);
    if (state == SquareState::OnPath && scene.showsSolution()) {
        return scene.theme->solution;
    }
    if (state == SquareState::Waiting || isMoving) {
        return scene.theme->thread;
    }
    return square == scene.search->current() ? scene.theme->top : QColor(Qt::transparent);
}

/// A thread or a badge keeps the middle of its square, and the number then stands in a corner.
void paintNumber(QPainter& painter, const Scene& scene, const Layout& layout, Square square) {
    const auto& motion = scene.motion;
    const bool isMoving =
        motion && motion->share < 1 && !motion->event.isDrop && motion->event.step.square == square;
    const bool visitsOnPop = scene.search->algorithm() == Algorithm::PushAllLate;
    if (!scene.search->isVisited(square) ||
        (isMoving && motion->event.step.isPop() == visitsOnPop)) {
        return;
    }
    const bool isInCorner = scene.search->holdsPath() || square == scene.maze().start() ||
                            scene.maze().isFinish(square);
    const double room = layout.room();
    const double radius = room * (isInCorner ? 0.2 : 0.31);
    const QPointF centre = layout.centre(square) - QPointF(room, room) * (isInCorner ? 0.29 : 0);
    const QColor outline = isInCorner ? Qt::transparent : outlineOf(scene, square, isMoving);
    painter.setPen(QPen(outline, std::max(1.5, radius * 0.14 * scene.theme->weight)));
    painter.setBrush(scene.theme->floor);
    painter.drawEllipse(centre, radius, radius);
    const QString number = QString::number(scene.numbers->of(square));
    const double type = radius * std::min(1.35, 3.2 / static_cast<double>(number.size()));
    setBoldType(painter, std::max(8 * layout.pixelRatio, type));
    painter.setPen(scene.theme->text);
    painter.drawText(QRectF(centre, centre), Qt::AlignCenter | Qt::TextDontClip, number);
}

} // namespace

void paintDecision(QPainter& painter, const Scene& scene, const Layout& layout) {
    if (layout.room() < 30 * layout.pixelRatio || scene.showsSolution() || scene.showsNoPath()) {
        return;
    }
    const auto [square, tries] = scene.search->lastDecision();
    const std::optional<Beat> beat = scene.beat();
    const std::size_t shown = beat ? beat->triesShown : tries.size();
    for (std::size_t index = 0; index < shown; ++index) {
        painter.save();
        painter.translate(layout.centre(square));
        painter.rotate(90 * static_cast<int>(tries[index].way));
        if (tries[index].finding == Try::Finding::Free) {
            paintWayIn(painter, *scene.theme, layout);
        } else {
            paintBarrier(painter, *scene.theme, layout, tries[index],
                         scene.isTesting() &&
                             (index + 1 == shown || !scene.search->followsOrder()));
        }
        painter.restore();
    }
}

void paintNumbers(QPainter& painter, const Scene& scene, const Layout& layout, QRect exposed) {
    if (layout.room() < 26 * layout.pixelRatio) {
        return;
    }
    const QRect squares = layout.squaresIn(exposed);
    for (int row = squares.top(); row <= squares.bottom(); ++row) {
        for (int col = squares.left(); col <= squares.right(); ++col) {
            paintNumber(painter, scene, layout, {col, row});
        }
    }
}

} // namespace mazestack
