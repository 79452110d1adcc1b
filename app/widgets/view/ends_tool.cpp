#include "widgets/view/ends_tool.hpp"

#include "render/paint/parts.hpp"

#include <QMenu>

namespace mazestack {

std::optional<EndsTool::End> EndsTool::endAt(QPointF place) const {
    const Maze& maze = document_.maze();
    const Layout layout = view_.mazeLayout();
    const auto isOn = [&](Square end) {
        return QLineF(place, QPointF(end.col + 0.5, end.row + 0.5)).length() * layout.pitch <=
               badgeRadius(layout) * 1.1;
    };
    // Where they share a square, the start's badge is on the left.
    const bool isFinishSide = maze.isFinish(maze.start()) && place.x() > maze.start().col + 0.5;
    if (isOn(maze.start()) && !isFinishSide) {
        return End{true, maze.start()};
    }
    const auto finish = std::ranges::find_if(maze.finishes(), isOn);
    return finish == maze.finishes().end() ? std::nullopt : std::optional(End{false, *finish});
}

std::optional<Qt::CursorShape> EndsTool::cursorAt(QPointF place) const {
    return endAt(place) ? std::optional(Qt::SizeAllCursor) : std::nullopt;
}

void EndsTool::press(QPointF place) {
    held_ = *endAt(place);
    document_.beginCommand();
}

void EndsTool::drag(QPointF /*from*/, QPointF to) {
    const Maze& maze = document_.maze();
    const auto square = squareAt(to, maze);
    if (!square) {
        return;
    }
    if (held_.isStart) {
        document_.moveStart(*square, purpose_);
    } else if (!maze.isFinish(*square) && !maze.isClosed(*square)) {
        document_.moveFinish(std::exchange(held_.square, *square), *square, purpose_);
    }
}

void EndsTool::addCommands(QMenu& menu, Square square) {
    document_.beginCommand();
    QObject::connect(&document_, &Document::changed, &menu, &QMenu::close);
    menu.addAction(tr("&Start Here"), [=, this] { document_.moveStart(square, purpose_); });
    menu.addAction(tr("&Finish Here"), [=, this] { document_.setOnlyFinish(square, purpose_); });
}

} // namespace mazestack
