#pragma once

#include "state/display.hpp"
#include "widgets/files/saver.hpp"

class QAction;
class QMimeData;
class QWidget;

namespace mazestack {

/// Brings another maze into the window, once the saver has made sure that no work is lost.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(Document& document, Loader& loader, Saver& saver, const Display& display,
           Preferences& preferences, QWidget& window);

    struct Example {
        /// What it teaches, for a menu.
        QString lesson;
        MazeSource source;
    };

    /// The built-in mazes, the handout's first.
    static QList<Example> examples();
    static bool canOpen(const QMimeData& data);

    void newMaze();
    void generateMaze();
    void chooseAndOpen();
    void open(const MazeSource& source);
    /// A file, a picture or a maze's text, dropped or pasted.
    void openData(const QMimeData& data);
    /// Lets the user say how the open file is meant.
    void readAs();
    /// Enables the action while the open maze is a grid or a picture, or has a named encoding.
    void enableReadAs(QAction* action) const;

signals:
    void remarked(const QString& remark);

protected:
    /// The Finder of macOS hands files to the application, as events.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openWhenFree(const QString& path);
    void explain(const MazeSource& source, const ReadError& error, Document::Arrival arrival);
    void askHowToRead(const MazeSource& source, bool isPicture, bool mayLoseWork);
    void reload();
    void noteRecent();

    Document& document_;
    Loader& loader_;
    Saver& saver_;
    const Display& display_;
    Preferences& preferences_;
    QWidget& window_;
    bool isAskingToReload_ = false;
};

} // namespace mazestack
