#pragma once

#include "state/workspace.hpp"

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace mazestack {

/// Takes somebody's answer, as a file or as pasted text, and has the workspace review it.
class AnswerDialog : public QDialog {
    Q_OBJECT

public:
    AnswerDialog(Workspace& workspace, QWidget* parent);

private:
    /// With no path, the pasted text.
    void check(const QString& path);

    Workspace& workspace_;
    QPlainTextEdit* text_;
    QLabel* status_;
    Job job_;
};

} // namespace mazestack
