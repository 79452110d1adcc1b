#pragma once

#include "widgets/programs/own_program.hpp"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace mazestack {

/// What My Program shows until it has a result. It has one button, for the next thing to do.
class StartBox : public QWidget {
    Q_OBJECT

public:
    explicit StartBox(OwnProgram& program);

    void refresh();

signals:
    void folderWanted();

private:
    QString sentenceOnStage() const;

    OwnProgram& program_;
    QLabel* heading_;
    QLabel* text_;
    QProgressBar* progress_;
    QPushButton* button_;
};

} // namespace mazestack
