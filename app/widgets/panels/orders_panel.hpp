#pragma once

#include "state/display.hpp"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace mazestack {

/// What each of the 24 neighbour orders does on this maze. Choosing a row plays it.
class OrdersPanel : public QWidget {
    Q_OBJECT

public:
    OrdersPanel(const Display& display, Comparison& comparison);

    QSize sizeHint() const override;

signals:
    void chosen(mazestack::DirectionOrder order);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Display& display_;
    Comparison& comparison_;
    QTreeWidget* table_;
    QPushButton* request_;
};

} // namespace mazestack
