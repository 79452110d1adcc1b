#pragma once

#include "widgets/view/maze_view.hpp"

class QKeyEvent;

namespace mazestack {

/// One thing that the pointer and the keys can do to the maze. Places are measured in squares.
class Tool {
public:
    virtual ~Tool() = default;

    /// The pointer to show if a press here is for this tool; nothing if it is not.
    virtual std::optional<Qt::CursorShape> cursorAt(QPointF place) const = 0;
    virtual void press(QPointF place) = 0;
    virtual void drag(QPointF /*from*/, QPointF /*to*/) {}
    /// Whether the key was for this tool.
    virtual bool key(const QKeyEvent& /*event*/) { return false; }
};

/// The square at a place, if the maze has one there.
std::optional<Square> squareAt(QPointF place, const Maze& maze);
/// The direction of an arrow key.
std::optional<Direction> directionOf(const QKeyEvent& event);

/// Drags the start or a finish to any open square.
class EndsTool : public Tool {
public:
    EndsTool(Workspace& workspace, const MazeView& view) : workspace_(workspace), view_(view) {}

    std::optional<Qt::CursorShape> cursorAt(QPointF place) const override;
    void press(QPointF place) override;
    void drag(QPointF from, QPointF to) override;

private:
    struct End {
        bool isStart = true;
        Square square;
    };
    std::optional<End> endAt(QPointF place) const;

    Workspace& workspace_;
    const MazeView& view_;
    End held_;
};

/// Draws and erases walls or cells: a drag does throughout what its first touch did.
class EditTool : public Tool {
public:
    EditTool(Workspace& workspace, const MazeView& view) : workspace_(workspace), view_(view) {}

    std::optional<Qt::CursorShape> cursorAt(QPointF place) const override;
    void press(QPointF place) override;
    void drag(QPointF from, QPointF to) override;
    bool key(const QKeyEvent& event) override;

private:
    void touch(QPointF place);
    void arrow(Square cursor, Direction direction, bool draws);

    Workspace& workspace_;
    const MazeView& view_;
    bool draws_ = true;
};

/// Makes the viewer's pushes and pops.
class PredictTool : public Tool {
public:
    explicit PredictTool(Workspace& workspace) : workspace_(workspace) {}

    std::optional<Qt::CursorShape> cursorAt(QPointF place) const override;
    void press(QPointF place) override;
    bool key(const QKeyEvent& event) override;

private:
    Workspace& workspace_;
};

} // namespace mazestack
