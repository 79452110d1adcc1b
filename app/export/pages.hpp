#pragma once

#include "export/stage.hpp"
#include "render/figure.hpp"

namespace mazestack {

/// The `Pages::unitsPerPoint` of pages with small type.
inline constexpr int fineUnits = 2;

/// A drawing in vectors, which can go to a PDF, an SVG or a preview.
struct Pages {
    /// In points.
    QSize size;
    /// Type comes in whole units only, so a page with small type is painted in finer ones.
    int unitsPerPoint = 1;
    int count = 1;
    /// Paints all of a page, counted from 0.
    std::function<void(QPainter&, int page)> paint;
};

Saved writePdf(QIODevice& out, const Pages& pages, const QString& title, const Progress& progress);
/// Fails if the program was built without Qt SVG, and then `writeSvg` does too.
Saved checkSvgSupport();
/// Writes the first page, with a pixel for each point.
Saved writeSvg(QIODevice& out, const Pages& pages, const QString& title);
/// The first page, as large as fits. Null if there is not enough memory.
QImage imageOf(const Pages& pages, QSize fit);

/// A user's text on one line, without the characters that cannot be printed.
QString oneLine(const QString& text);
/// Draws one line in the painter's font, cut short with an ellipsis if it is too long for the box.
void drawLine(QPainter& painter, QRect box, Qt::Alignment alignment, const QString& text);

/// Paints the largest figure that fits a box, in its middle. The options' pitch is the most that
/// it may have.
void paintFitted(QPainter& painter, std::span<const Scene> scenes, FigureOptions options,
                 QRect box);

} // namespace mazestack
