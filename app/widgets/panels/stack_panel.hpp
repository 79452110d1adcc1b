#pragma once

#include "render/paint/paint_container.hpp"
#include "state/display.hpp"

#include <QAbstractScrollArea>

namespace mazestack {

/// The search's container. It fetches only the entries in view, so their number does not matter.
/// Its window title names it.
class StackPanel : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit StackPanel(Display& display);

    /// The entries that are in view, from the one that comes out next.
    std::vector<Square> entries() const;
    ContainerLayout entryLayout() const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int entryCount() const;
    QRect box() const;
    void refresh();
    /// Counted from 0 at the entry that comes out next.
    void choose(int position);

    Display& display_;
    int chosenPosition_ = 0;
};

} // namespace mazestack
