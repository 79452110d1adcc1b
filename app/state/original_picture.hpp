#pragma once

#include "state/document.hpp"
#include "state/job.hpp"

#include <QImage>

namespace mazestack {

/// A picture file, scaled down if it is large.
struct ScaledPicture {
    QImage image;
    /// The size that the reader sees, in pixels.
    QSize fullSize;

    /// Reads it again, on any thread. The image is null if that fails.
    static ScaledPicture of(const MazeSource& source);
};

/// The picture that the document's maze was read from, fetched again when it is to be shown.
class OriginalPicture : public QObject {
    Q_OBJECT

public:
    explicit OriginalPicture(const Document& document);

    /// Does nothing if it is here or on its way, or if the maze is not from a picture.
    void fetch();
    /// Null until fetched. A large one is scaled down.
    const QImage& image() const { return image_; }
    /// The part of `image` that the squares cover.
    QRectF area() const { return area_; }

signals:
    void fetched();

private:
    const Document& document_;
    QImage image_;
    QRectF area_;
    Job job_;
};

} // namespace mazestack
