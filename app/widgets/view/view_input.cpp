#include "widgets/view/view_input.hpp"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>

namespace mazestack {

ViewInput::ViewInput(const Display& display, MazeView& view)
    : QObject(&view), display_(display), view_(view) {
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    view.viewport()->setMouseTracking(true);
}

void ViewInput::setTools(std::vector<Tool*> tools) {
    letGo();
    tools_ = std::move(tools);
}

std::optional<Square> ViewInput::hovered() const {
    return pointer_ ? squareAt(view_.placeAt(*pointer_), display_.maze()) : std::nullopt;
}

bool ViewInput::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ContextMenu) {
        showMenu(*static_cast<QContextMenuEvent*>(event));
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(std::ranges::any_of(tools_, [&](const Tool* tool) {
            return tool->claims(*static_cast<QKeyEvent*>(event));
        }));
        return true;
    }
    if (watched == &view_) {
        return event->type() == QEvent::KeyPress && key(*static_cast<QKeyEvent*>(event));
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: press(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseMove: move(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseButtonRelease: release(); return true;
    case QEvent::Leave:
        if (held_ == nullptr && !panning_) {
            pointer_.reset();
            emit hoverChanged();
        }
        return false;
    default: return false;
    }
}

Tool* ViewInput::toolAt(QPointF point) {
    for (Tool* tool : tools_) {
        if (tool->cursorAt(view_.placeAt(point))) {
            return tool;
        }
    }
    return nullptr;
}

void ViewInput::press(const QMouseEvent& event) {
    pointer_ = event.position();
    clickedAt_ = event.button() == Qt::LeftButton ? pointer_ : std::nullopt;
    held_ = event.button() == Qt::LeftButton ? toolAt(*pointer_) : nullptr;
    panning_ = held_ == nullptr && event.button() != Qt::RightButton;
    if (held_ != nullptr) {
        held_->press(view_.placeAt(*pointer_));
    }
}

void ViewInput::move(const QMouseEvent& event) {
    const QPointF to = event.position();
    if (clickedAt_ && (to - *clickedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        clickedAt_.reset();
    } else if (clickedAt_ && panning_) { // no hand is quite still during a click
        return;
    }
    const QPointF from = std::exchange(pointer_, to).value_or(to);
    if (held_ != nullptr) {
        held_->drag(view_.placeAt(from), view_.placeAt(to));
    } else if (panning_) {
        view_.viewport()->setCursor(Qt::ClosedHandCursor);
        view_.pan(to - from);
    } else {
        const Tool* tool = toolAt(to);
        const auto idle = view_.showsWholeMaze() ? Qt::ArrowCursor : Qt::OpenHandCursor;
        view_.viewport()->setCursor(tool != nullptr ? *tool->cursorAt(view_.placeAt(to)) : idle);
    }
    emit hoverChanged();
}

void ViewInput::release() {
    const auto square = clickedAt_ ? hovered() : std::nullopt;
    letGo();
    if (square) {
        emit clicked(*square);
    }
}

bool ViewInput::key(const QKeyEvent& event) {
    const auto direction = directionOf(event);
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        if (direction) {
            const Square way = Square{} + *direction;
            view_.pan(QPointF(way.col, way.row) * -view_.height() / 6);
        }
        return direction.has_value();
    }
    // The view itself would scroll on an arrow key.
    return std::ranges::any_of(tools_, [&](Tool* tool) { return tool->key(event); }) || direction;
}

void ViewInput::showMenu(const QContextMenuEvent& event) {
    const Maze& maze = display_.maze();
    const bool byKey = event.reason() == QContextMenuEvent::Keyboard;
    const auto square =
        byKey ? display_.scene().chosen : squareAt(view_.placeAt(event.pos()), maze);
    auto* menu = new QMenu(&view_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (square && !maze.isClosed(*square)) {
        for (Tool* tool : tools_) {
            tool->addCommands(*menu, *square);
        }
    }
    menu->addSeparator();
    menu->addActions(view_.actions());
    menu->popup(byKey && square ? view_.mapToGlobal(view_.centreOf(*square).toPoint())
                                : event.globalPos());
}

void ViewInput::letGo() {
    held_ = nullptr;
    panning_ = false;
    clickedAt_.reset();
    view_.viewport()->unsetCursor();
}

} // namespace mazestack
