#include "widgets/dialogs/frame_view.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace mazestack {
namespace {

/// A colour that pictures of mazes hardly ever have.
constexpr QColor readingColour(230, 0, 140);

/// Draws in the pixels of the picture's file.
void paintReading(QPainter& painter, const Maze& maze, const Lattice& lattice) {
    const auto boxOf = [&](Square square) {
        return QRectF(
            QPointF(lattice.columnEdges[square.col], lattice.rowEdges[square.row]),
            QPointF(lattice.columnEdges[square.col + 1], lattice.rowEdges[square.row + 1]));
    };
    const double pitch = std::min(boxOf({}).width(), boxOf({}).height());
    painter.setPen(QPen(readingColour, pitch / 8));
    painter.drawRect(boxOf({}) | boxOf({maze.cols() - 1, maze.rows() - 1}));
    // Squares that are smaller than the screen's pixels would only hide the picture.
    const bool showsSquares = pitch * painter.deviceTransform().m11() >= 2;
    for (std::size_t index = 0; showsSquares && index < maze.size().area(); ++index) {
        const Square square = maze.size().squareAt(index);
        const QRectF box = boxOf(square);
        if (maze.isClosed(square)) {
            painter.fillRect(box.adjusted(pitch / 4, pitch / 4, -pitch / 4, -pitch / 4),
                             readingColour);
        }
        if (maze.model() == Model::Walls && !maze.isOpen(square, Direction::Left)) {
            painter.drawLine(box.topLeft(), box.bottomLeft());
        }
        if (maze.model() == Model::Walls && !maze.isOpen(square, Direction::Up)) {
            painter.drawLine(box.topLeft(), box.topRight());
        }
    }
}

} // namespace

void FrameView::setPicture(ScaledPicture picture) {
    picture_ = std::move(picture);
    setCursor(Qt::CrossCursor);
    update();
}

void FrameView::showReading(QRect frame, std::shared_ptr<const Reading> reading) {
    frame_ = frame;
    reading_ = std::move(reading);
    update();
}

QTransform FrameView::placement() const {
    const QSizeF full = picture_.fullSize.expandedTo({1, 1});
    const QSizeF shown = full.scaled(size() - QSize(16, 16), Qt::KeepAspectRatio);
    return QTransform::fromTranslate((width() - shown.width()) / 2, (height() - shown.height()) / 2)
        .scale(shown.width() / full.width(), shown.width() / full.width());
}

QRect FrameView::frameTo(QPointF position) const {
    return placement().inverted().mapRect(QRectF(pressedAt_, position)).toRect() &
           QRect({}, picture_.fullSize);
}

void FrameView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setTransform(placement());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, placement().m11() < 2);
    const QRectF whole({}, picture_.fullSize);
    painter.fillRect(whole, Qt::lightGray); // it shows through a transparent picture
    painter.drawImage(whole, picture_.image);
    if (reading_ && reading_->lattice && !dragging_) {
        paintReading(painter, reading_->maze, *reading_->lattice);
    }
    QPainterPath outside;
    outside.addRect(whole);
    outside.addRect(dragging_.value_or(frame_));
    painter.fillPath(outside, QColor(128, 128, 128, 160));
    painter.setPen(QPen(palette().highlight(), 2 / placement().m11(), Qt::DashLine));
    painter.drawRect(QRectF(dragging_.value_or(frame_)));
}

void FrameView::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
}

void FrameView::mouseMoveEvent(QMouseEvent* event) {
    dragging_ = frameTo(event->position());
    update();
}

void FrameView::mouseReleaseEvent(QMouseEvent* event) {
    dragging_.reset();
    update();
    // A click, or a slip of the hand, leaves the frame as it is.
    if ((event->position() - pressedAt_).manhattanLength() > 12 &&
        !frameTo(event->position()).isEmpty()) {
        emit dragged(frameTo(event->position()));
    }
}

} // namespace mazestack
