#pragma once

#include "state/square_finder.hpp"
#include "widgets/actions.hpp"
#include "widgets/files/exporter.hpp"
#include "widgets/files/opener.hpp"
#include "widgets/modes/modes.hpp"

#include <QMainWindow>

namespace mazestack {

class ClassWindow;
class SideBySide;
class ViewInput;

/// Makes the view, the panels and the menus, gives each what it reads, and connects them.
/// The workspace must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    /// The example to show until the user opens something.
    static Content firstMaze();

    /// Takes a folder or a source file to My Program. It does not run it.
    void openProgram(const QString& path);

    Opener& opener() { return opener_; }
    Saver& saver() { return saver_; }
    Modes& modes() { return modes_; }

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addCentre();
    void addPanels();
    void addSideBySide();
    void addPrograms();
    void addMenus();
    void addStatusBar();
    void restoreLayout();
    void openNextMaze();
    void showStudent(const QString& title, const std::shared_ptr<const Result>& result,
                     bool isAskedFor);
    void showTitle();
    void showTheme();

    Workspace& workspace_;
    MazeView* view_;
    ViewInput* input_;
    SideBySide* sideBySide_;
    Actions actions_;
    Modes modes_;
    Saver saver_;
    Opener opener_;
    Exporter exporter_;
    SquareFinder squareFinder_;
    /// It has no parent, so that it can lie behind this window.
    std::unique_ptr<ClassWindow> classWindow_;
    /// The maze that Next Maze began with. All that follow are as hard as it, so they do not drift.
    std::shared_ptr<const Maze> firstExercise_;
};

} // namespace mazestack
