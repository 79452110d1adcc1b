#pragma once

#include "state/workspace.hpp"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace mazestack {

/// What each of the 24 neighbour orders does on this maze. Choosing a row plays it.
class OrdersPanel : public QWidget {
    Q_OBJECT

public:
    explicit OrdersPanel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void markCurrentOrder();

    Workspace& workspace_;
    QTreeWidget* table_;
    QPushButton* request_;
};

} // namespace mazestack
