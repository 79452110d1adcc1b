#pragma once

#include "render/pyramid.hpp"
#include "state/edits.hpp"

#include <mazestack/formats.hpp>

#include <QUndoStack>

#include <memory>

namespace mazestack {

/// Where a maze came from, which is all that it takes to read it again.
struct MazeSource {
    /// Empty for a maze that has no file.
    QString path;
    /// What the title calls it.
    QString name;
    /// The content, for a maze that has no file.
    QByteArray bytes;
    ReadOptions options;

    static MazeSource file(const QString& path, ReadOptions options = {});
    /// The name without its extension, from which the names of new files are made.
    QString baseName() const;
};

/// A maze made ready to show. Making one takes a pass over the maze, so workers do it.
struct Content {
    explicit Content(Reading read, MazeSource from = {});

    Reading reading;
    MazeSource source;
    /// For a cell maze.
    std::optional<Pyramid> blocks;
};

/// The open maze, its file, and the edits that can be undone.
class Document : public QObject {
    Q_OBJECT

public:
    /// Moving an end while watching asks a question of the maze; only work is worth saving.
    enum class Purpose { Work, Question };
    enum class Arrival { Opened, Reloaded, Recovered };

    explicit Document(Content content);
    ~Document() override;

    const Maze& maze() const { return content_->reading.maze; }
    /// For a worker, which must be stopped on `aboutToChange`.
    std::shared_ptr<const Maze> sharedMaze() const { return {content_, &maze()}; }
    const Pyramid* blocks() const { return content_->blocks ? &*content_->blocks : nullptr; }
    const Reading& reading() const { return content_->reading; }
    const MazeSource& source() const { return content_->source; }
    bool isModified() const { return hasWork_ && !undoStack_.isClean(); }
    QUndoStack& undoStack() { return undoStack_; }

    void replace(Content content, Arrival arrival = Arrival::Opened);
    /// Work that the file could not hold whole still counts as unsaved.
    void markSaved(const QString& path, std::string_view format, bool isWhole);

    /// Until the next call, edits join into one command, as those of one drag should.
    void beginCommand() { ++command_; }
    /// Each of these does nothing where it would change nothing, close an end, put an end in a
    /// closed cell, or leave no finish.
    void setWall(Square square, Direction side, bool wall);
    void setClosed(Square cell, bool closed);
    void moveStart(Square to, Purpose purpose);
    void moveFinish(Square from, Square to, Purpose purpose);
    void setOnlyFinish(Square to, Purpose purpose);
    void toggleFinish(Square square);
    void resize(Size size);

signals:
    /// The maze is about to be edited in place, or to go away.
    void aboutToChange();
    /// Follows every `aboutToChange`.
    void changed();
    /// Follows `changed` when it is another maze altogether.
    void replaced(mazestack::Document::Arrival arrival);
    void saved();
    /// The name, the path or `isModified()` may be different.
    void fileStateChanged();

private:
    class Command;
    void push(const QString& text, std::vector<Change> edits, Purpose purpose = Purpose::Work);
    void setEnds(const QString& text, SetEnds ends, Purpose purpose);
    void applyInTurn(std::vector<Change>& edits, Purpose purpose);

    std::shared_ptr<Content> content_;
    QUndoStack undoStack_;
    int command_ = 0;
    bool hasWork_ = false;
};

} // namespace mazestack
