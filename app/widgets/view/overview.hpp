#pragma once

#include "render/paint/maze_painter.hpp"
#include "widgets/view/maze_view.hpp"

namespace mazestack {

/// A small map in the corner of a zoomed-in view, which shows where you are. Click it to go there.
class Overview : public QWidget {
    Q_OBJECT

public:
    Overview(const Display& display, MazeView& view);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Layout mapLayout() const;
    void place();

    const Display& display_;
    MazeView& view_;
    MazePainter painter_;
};

} // namespace mazestack
