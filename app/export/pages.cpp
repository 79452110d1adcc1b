#include "export/pages.hpp"

#include <QPainter>
#include <QPdfWriter>

namespace mazestack {

Saved writePdf(QIODevice& out, const Pages& pages, const QString& title, const Progress& progress) {
    constexpr int pointsPerInch = 72;
    QPdfWriter pdf(&out);
    pdf.setTitle(oneLine(title));
    pdf.setCreator(QStringLiteral("mazestack"));
    pdf.setResolution(pointsPerInch * pages.unitsPerPoint);
    pdf.setPageSize(QPageSize(pages.size, QString(), QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter;
    if (!painter.begin(&pdf)) {
        return std::unexpected(ExportText::tr("the PDF could not be started"));
    }
    for (int page = 0; page < pages.count; ++page) {
        if (!progress(static_cast<double>(page) / pages.count)) {
            return cancelled();
        }
        if (page > 0) {
            pdf.newPage();
        }
        pages.paint(painter, page);
    }
    return {};
}

QImage imageOf(const Pages& pages, QSize fit) {
    // Walls are drawn without smoothing, so they would come out uneven at a small scale.
    constexpr int oversampling = 3;
    const QSize size = pages.size.scaled(fit, Qt::KeepAspectRatio).expandedTo({1, 1});
    QImage image(size * oversampling, QImage::Format_RGB32);
    if (image.isNull()) {
        return {};
    }
    QPainter painter(&image);
    painter.setWindow(QRect({}, pages.size * pages.unitsPerPoint));
    pages.paint(painter, 0);
    painter.end();
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QString oneLine(const QString& text) {
    QList<uint> letters = text.simplified().toUcs4();
    letters.removeIf([](uint letter) {
        return QChar::category(letter) == QChar::Other_Control || QChar::isNonCharacter(letter);
    });
    return QString::fromStdU32String({letters.begin(), letters.end()});
}

void drawLine(QPainter& painter, QRect box, Qt::Alignment alignment, const QString& text) {
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
}

void paintFitted(QPainter& painter, std::span<const Scene> scenes, FigureOptions options,
                 QRect box) {
    const Scene& scene = scenes.front();
    options.algorithms.clear();
    for (const Scene& each : scenes) {
        options.algorithms.push_back(each.search->algorithm());
    }
    const Maze& maze = scene.maze();
    const auto scaleFor = [&](QSize size) {
        return std::min(static_cast<double>(box.width()) / size.width(),
                        static_cast<double>(box.height()) / size.height());
    };
    const int tallest = std::max(box.height() / maze.rows(), Layout::smallestSquare);
    options.pitch = std::min<double>(options.pitch, tallest);
    while (options.pitch > Layout::smallestSquare &&
           scaleFor(Figure(maze, *scene.theme, options).size()) < 1) {
        --options.pitch;
    }
    Figure figure(maze, *scene.theme, options);
    const double scale = std::min(1.0, scaleFor(figure.size()));
    const QSize spare = box.size() - figure.size() * scale;
    painter.save();
    painter.translate(box.topLeft() + QPoint(spare.width(), spare.height()) / 2);
    painter.scale(scale, scale);
    figure.paint(painter, scenes);
    painter.restore();
}

} // namespace mazestack
