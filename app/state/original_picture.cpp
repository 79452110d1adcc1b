#include "state/original_picture.hpp"

#include "io/open_maze.hpp"
#include "io/svg_picture.hpp"

#include <mazestack/picture.hpp>

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace mazestack {
ScaledPicture ScaledPicture::of(const MazeSource& source) {
    constexpr int largestSide = 4096;
    const auto file = readOrdinaryFile(source.path);
    QByteArray bytes = file ? QByteArrayView(file->view()).toByteArray() : source.bytes;
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const std::string_view view(bytes.cbegin(), bytes.cend());
    QImage image = isSvg(view) ? drawSvg(view) : reader.read();
    const QSize size = image.size();
    if (std::max(size.width(), size.height()) > largestSide) {
        image = image.scaled(largestSide, largestSide, Qt::KeepAspectRatio);
    }
    return {image, size};
}

OriginalPicture::OriginalPicture(const Document& document) : document_(document) {
    connect(&document, &Document::replaced, this, [this] {
        job_.cancel();
        image_ = {};
    });
}

void OriginalPicture::fetch() {
    const auto& lattice = document_.reading().lattice;
    if (!lattice || !image_.isNull() || job_.isRunning()) {
        return;
    }
    const QRectF area(QPointF(lattice->columnEdges.front(), lattice->rowEdges.front()),
                      QPointF(lattice->columnEdges.back(), lattice->rowEdges.back()));
    job_.start([source = document_.source()](const Progress&) { return ScaledPicture::of(source); },
               [this, area](const ScaledPicture& picture) {
                   const double scale =
                       1.0 * picture.image.width() / std::max(picture.fullSize.width(), 1);
                   area_ = QRectF(area.topLeft() * scale, area.size() * scale);
                   // It is tinted, because a white picture would not show behind its own maze.
                   image_ = QImage(picture.image.size(), QImage::Format_RGB32);
                   if (!image_.isNull()) {
                       image_.fill(0xFFB4C4F0);
                       QPainter painter(&image_);
                       painter.setCompositionMode(QPainter::CompositionMode_Multiply);
                       painter.drawImage(0, 0, picture.image);
                   }
                   emit fetched();
               });
}

} // namespace mazestack
