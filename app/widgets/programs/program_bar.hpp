#pragma once

#include "state/display.hpp"
#include "widgets/programs/own_program.hpp"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace mazestack {

/// Under the stage: a tick or a cross for each maze, and the program's launch.
class ProgramBar : public QWidget {
    Q_OBJECT

public:
    ProgramBar(const Display& display, OwnProgram& program);

    /// `openMaze` is the name on the last tile.
    void refresh(const QString& openMaze);

signals:
    /// Nothing stands for the open maze.
    void chosen(std::optional<std::size_t> result);
    void folderWanted();

private:
    QString summary() const;
    void fillStrip(const QString& openMaze);

    OwnProgram& program_;
    QListWidget* strip_;
    QLabel* summary_;
    QLabel* launch_;
    QPushButton* again_;
};

} // namespace mazestack
