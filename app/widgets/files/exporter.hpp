#pragma once

#include "state/display.hpp"

class QWidget;

namespace mazestack {

/// Takes the step that is on show out of the window: as a file, or onto the clipboard.
class Exporter : public QObject {
    Q_OBJECT

public:
    enum class Framing { Maze, MazeAndStack, Window };

    Exporter(Document& document, const Display& display, Player& player, Preferences& preferences,
             QWidget& window)
        : document_(document), display_(display), player_(player), preferences_(preferences),
          window_(window) {}

    /// A search that is shown beside the first; null for none.
    void setSecond(const Display* second) { second_ = second; }

    void saveScreenshot();
    void exportFile();
    /// Copies what a screenshot would show.
    void copyPicture();
    void copyText();
    void copyTrace();

signals:
    void remarked(const QString& remark);

private:
    /// With the framing that was last chosen. Null if it was cancelled.
    QImage takeScreenshot();
    /// Complains if the maze is too large, and names the subcommand that has no limit.
    void copy(const QString& subcommand, const QString& remark,
              const std::function<void(std::ostream&)>& write);

    Document& document_;
    const Display& display_;
    const Display* second_ = nullptr;
    Player& player_;
    Preferences& preferences_;
    QWidget& window_;
};

} // namespace mazestack
