#pragma once

#include "state/edits.hpp"

#include <QFuture>
#include <QUndoStack>

#include <memory>

namespace mazestack {

/// The open maze, its file, and the edits that can be undone.
class Document : public QObject {
    Q_OBJECT

public:
    /// A move of the start or a finish outside the editor is a trial: it does not count as unsaved
    /// work.
    enum class Purpose { Work, Trial };
    enum class Arrival { Opened, Reloaded, Blank, Recovered };

    explicit Document(Content content);
    ~Document() override;

    /// Another thread may read it only in a `Job` that was given this document.
    const Maze& maze() const { return content_->reading.maze; }
    std::shared_ptr<const Maze> sharedMaze() const { return {content_, &maze()}; }
    const Pyramid* blocks() const { return content_->blocks ? &*content_->blocks : nullptr; }
    const Reading& reading() const { return content_->reading; }
    const MazeSource& source() const { return content_->source; }
    QUndoStack& undoStack() { return undoStack_; }
    /// Whether the maze is exactly as it was read or saved.
    bool isUnchanged() const { return undoStack_.isClean(); }

    /// Whether the user has edited the maze since it was read or saved.
    bool hasWork() const { return isWorkedOn_ && !undoStack_.isClean(); }
    /// Whether closing would lose anything: the user's work, or a maze whose file is gone.
    bool isUnsaved() const { return hasWork() || isFileMissing_; }
    void setFileMissing(bool missing);

    void replace(Content content, Arrival arrival = Arrival::Opened);
    /// Calls `work`, which may run an event loop. A maze that arrives meanwhile, as when the file
    /// changes on disk, replaces this one only afterwards.
    void keepMazeDuring(const std::function<void()>& work);
    /// Work that the file could not hold whole still counts as unsaved.
    void markSaved(MazeSource file, std::string_view format, bool isWhole);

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
    void resize(Resize resize);

signals:
    /// The maze is about to be edited in place, or to go away. No other thread is reading it.
    void aboutToChange();
    /// Follows every `aboutToChange`.
    void changed();
    /// Follows `changed` when it is another maze altogether.
    void replaced(mazestack::Document::Arrival arrival);
    void saved();
    void fileWentMissing();
    /// The name, the path or `isUnsaved()` may be different.
    void fileStateChanged();

private:
    class Command;
    friend class Job;

    void addReader(const QFuture<void>& reader);
    void stopReaders();
    void push(const QString& text, Edit edit, Purpose purpose = Purpose::Work);
    void setEnds(const QString& text, SetEnds ends, Purpose purpose);
    void applyInTurn(std::vector<Edit>& edits, Purpose purpose);

    std::shared_ptr<Content> content_;
    bool isKept_ = false;
    std::optional<std::pair<Content, Arrival>> waiting_;
    std::vector<QFuture<void>> readers_;
    QUndoStack undoStack_;
    int command_ = 0;
    bool isWorkedOn_ = false;
    bool isFileMissing_ = false;
};

} // namespace mazestack
