#include "render/paint/parts.hpp"

#include <QFontMetrics>
#include <QPainter>

namespace mazestack {
namespace {

/// The least of 1, 2, 5, 10, 20, 50... squares that span a number of pixels.
int strideFor(double pixels, double pitch) {
    for (int tens = 1;; tens *= 10) {
        for (const int stride : {tens, 2 * tens, 5 * tens}) {
            if (stride * pitch >= pixels || stride > maxSide) {
                return stride;
            }
        }
    }
}

int widthOf(int number, const QFontMetrics& metrics) {
    return metrics.horizontalAdvance(u'0') * static_cast<int>(QString::number(number).size());
}

} // namespace

QMargins rulerMargins(Size maze, const QFont& font) {
    const QFontMetrics metrics(font);
    return {widthOf(maze.rows - 1, metrics) + metrics.height(), metrics.height() * 3 / 2, 0, 0};
}

void paintRulers(QPainter& painter, const Theme& theme, const Layout& layout, QRect view) {
    const QFontMetrics metrics(painter.font());
    const QMargins margins = rulerMargins(layout.size, painter.font());
    const QRect shown = layout.bounds() & (view - margins);
    const QRect above(shown.left(), shown.top() - margins.top(), shown.width(), margins.top());
    const QRect beside(shown.left() - margins.left(), shown.top(), margins.left(), shown.height());
    if (shown.top() > layout.origin.y()) {
        painter.fillRect(QRect(view.topLeft(), QSize(view.width(), margins.top())), theme.page);
    }
    if (shown.left() > layout.origin.x()) {
        painter.fillRect(QRect(view.topLeft(), QSize(margins.left(), view.height())), theme.page);
    }

    painter.setPen(theme.quietText);
    const QRect squares = layout.squaresIn(shown);
    const double gap = metrics.height() / 2.0;
    const int width = widthOf(layout.size.cols - 1, metrics);
    const int across = strideFor(width + gap * 1.4, layout.pitch);
    for (int col = squares.left() / across * across; col <= squares.right(); col += across) {
        const double x = layout.centre({col, 0}).x();
        if (x >= shown.left() && x <= shown.right() + 1) {
            painter.drawText(QRectF(x - width, above.top(), 2 * width, above.height()),
                             Qt::AlignCenter, QString::number(col));
        }
    }
    const int down = strideFor(metrics.height() * 1.1, layout.pitch);
    for (int row = squares.top() / down * down; row <= squares.bottom(); row += down) {
        const double y = layout.centre({0, row}).y();
        if (y >= shown.top() && y <= shown.bottom() + 1) {
            painter.drawText(QRectF(beside.left(), y - 2 * gap, beside.width() - gap, 4 * gap),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(row));
        }
    }
}

} // namespace mazestack
