#pragma once

#include "state/workspace.hpp"

class QWidget;

namespace mazestack {

/// Takes the step that is on show out of the window: as a file, or onto the clipboard.
class Pictures : public QObject {
    Q_OBJECT

public:
    enum class Framing { Maze, MazeAndStack, Window };

    Pictures(Workspace& workspace, QWidget& window) : workspace_(workspace), window_(window) {}

    /// It is remembered.
    static Framing framing();
    static void setFraming(Framing framing);

    void saveScreenshot();
    void exportFile();
    void copyPicture();
    void copyText();

signals:
    void remarked(const QString& remark);

private:
    QImage take();

    Workspace& workspace_;
    QWidget& window_;
};

} // namespace mazestack
