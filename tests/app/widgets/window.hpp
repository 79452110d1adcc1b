#pragma once

#include "widgets/main_window.hpp"
#include "widgets/view/maze_view.hpp"

#include <QDialog>
#include <QTemporaryDir>
#include <QTest>

namespace mazestack::test {

/// Call first: keeps settings and recovery files in a folder of the test's own, and
/// clears them.
void isolate(const QString& folder);

void writeFile(const QString& path, const QByteArray& bytes);
QByteArray bytesOf(const QString& path);
QString examplePath(const char* name);
/// Five cells each way, of twenty pixels.
QImage pictureOfAMaze();
/// Whether the recovery folder has a copy of this maze.
bool hasCopyOf(const Maze& maze);

/// Lets a change of size, type or content take its room.
void finishLayout();

/// Clicks the button whose text begins so, shortcut marks aside.
void clickButton(QWidget& parent, const QString& text);

/// Drops a file or a folder on a window.
void dropFile(QWidget& window, const QString& path);

/// Runs `act`, and hands each dialog that it brings up to the next of the handlers.
using Handler = std::function<void(QDialog&)>;
void withDialogs(const std::function<void()>& act, const std::vector<Handler>& handlers);
/// Handlers: type a path into a file dialog, or click a button.
Handler typing(const QString& path);
Handler clicking(const QString& button);
/// Fills in File > New or Edit > Resize.
Handler sizing(Size size, const QList<Qt::Key>& kindAndStyle = {});
/// Checks that a message has each of these parts, and then clicks a button.
Handler expecting(const QStringList& parts, const QString& button = "OK");

/// The real window, shown and active, and a user's hands on it.
struct Window {
    Window();

    template <typename Widget>
    Widget& part(const QString& name = {}) {
        return *window.findChild<Widget*>(name);
    }
    MazeView& view() { return part<MazeView>(); }
    const Maze& maze() const { return workspace.document.maze(); }
    std::int64_t step() { return workspace.playback.now().value; }
    /// What the narration bar says, with plain spaces.
    QString narration();

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks an action's button in the tool bar.
    void clickTool(const char* action);
    /// Chooses an action in the menus, which must be enabled.
    void choose(const char* action);
    /// Drags through places in the maze, measured in squares; one place makes a click.
    void drag(const QList<QPointF>& places);
    /// Enters the editor, and flips the first cell, or the wall at its right.
    void drawAWall();
    /// Through File > Open.
    void open(const QString& path, const std::vector<Handler>& afterwards = {});
    void waitForWork();

    QTemporaryDir folder;
    Workspace workspace{MainWindow::firstMaze()};
    MainWindow window{workspace};
};

} // namespace mazestack::test
