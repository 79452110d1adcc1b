#pragma once

#include "state/recovery.hpp"
#include "state/workspace.hpp"

class QMimeData;
class QWidget;

namespace mazestack {

/// Opens and saves the document, asking whatever must be asked so that no work is lost.
class FileFlow : public QObject {
    Q_OBJECT

public:
    FileFlow(Workspace& workspace, QWidget& window);

    /// The built-in mazes.
    static QList<MazeSource> examples();
    static QStringList recentFiles();
    static bool canOpen(const QMimeData& data);

    void newMaze();
    void chooseAndOpen();
    void open(const MazeSource& source);
    /// A file, a picture or a maze's text, dropped or pasted.
    void openData(const QMimeData& data);
    bool save();
    bool saveAs();
    /// Offers to save unsaved work. False if the user would rather not go on.
    bool mayDiscard();
    void offerLeftover();

signals:
    void remarked(const QString& remark);

private:
    /// What saving in a format loses; nothing if it cannot be done, or the user would rather not.
    std::optional<QStringList> agreedLosses(const Maze& maze, std::string_view format);
    bool write(const QString& path, std::string_view format);
    static QString adviceFor(const Maze& maze);
    void explain(const MazeSource& source, const ReadError& error, Document::Arrival arrival);
    void reload();
    void noteRecent();

    Workspace& workspace_;
    Document& document_;
    QWidget& window_;
    Recovery recovery_;
    bool isAskingToReload_ = false;
};

} // namespace mazestack
