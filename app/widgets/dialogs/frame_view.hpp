#pragma once

#include "state/original_picture.hpp"

#include <QWidget>

namespace mazestack {

/// Shows a picture with the maze that was read from it, and lets the user drag a frame on it.
class FrameView : public QWidget {
    Q_OBJECT

public:
    void setPicture(ScaledPicture picture);
    /// The frame is in the pixels of the picture's file. The reading may be null.
    void showReading(QRect frame, std::shared_ptr<const Reading> reading);
    QSize sizeHint() const override { return {560, 440}; }

signals:
    void dragged(QRect frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// From the pixels of the file to those of the widget.
    QTransform placement() const;
    QRect frameTo(QPointF position) const;

    ScaledPicture picture_;
    std::shared_ptr<const Reading> reading_;
    QRect frame_;
    QPointF pressedAt_;
    std::optional<QRect> dragging_;
};

} // namespace mazestack
