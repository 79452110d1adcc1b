#pragma once

#include "widgets/view/maze_view.hpp"
#include "widgets/view/tool.hpp"

namespace mazestack {

/// Hands the maze view's mouse and key events to the tools of the present mode.
/// A drag that no tool wants pans the view. The view's own actions end its context menu.
class ViewInput : public QObject {
    Q_OBJECT

public:
    ViewInput(const Display& display, MazeView& view);

    /// Ends any drag.
    void setTools(std::vector<Tool*> tools);
    void letGo();
    /// The square under the pointer.
    std::optional<Square> hovered() const;

signals:
    void hoverChanged();
    /// The left button went down and up on a square, with no drag between.
    void clicked(mazestack::Square square);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Tool* toolAt(QPointF point);
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release();
    bool key(const QKeyEvent& event);
    void showMenu(const QContextMenuEvent& event);

    const Display& display_;
    MazeView& view_;
    std::vector<Tool*> tools_;
    Tool* held_ = nullptr;
    bool panning_ = false;
    /// Where the left button went down, until the pointer has moved away from there.
    std::optional<QPointF> clickedAt_;
    std::optional<QPointF> pointer_;
};

} // namespace mazestack
