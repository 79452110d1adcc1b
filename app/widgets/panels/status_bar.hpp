#pragma once

#include "state/workspace.hpp"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QPushButton;

namespace mazestack {

class ViewInput;

/// The counts, the square under the pointer, and the progress of slow work with its Cancel.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Workspace& workspace, const ViewInput& input, QWidget* parent = nullptr);

    /// Shows a remark, as plain text, for a few seconds.
    void tell(const QString& remark);

private:
    QString counts() const;
    QString solvability() const;
    void refresh();
    Job* busyJob() const;
    void showProgress();
    void cancel();

    Workspace& workspace_;
    const ViewInput& input_;
    /// Those that the user asked for, and so may cancel.
    std::array<Job*, 4> jobs_;
    QLabel* counts_;
    QLabel* square_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QTimer progressTimer_;
};

} // namespace mazestack
