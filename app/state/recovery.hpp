#pragma once

#include "state/document.hpp"
#include "state/job.hpp"

#include <QLockFile>

namespace mazestack {

/// Keeps a copy of unsaved work on disk, and finds the copies that a crash or a kill left behind.
/// Each window has its own file, which it holds locked and removes when it closes.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Leftover {
        QString file;
        /// What the title called the maze.
        QString name;
    };

    /// The user's own folder for these files.
    static QString usualFolder();

    Recovery(Document& document, const QString& folder);
    ~Recovery() override;

    /// The newest copy whose window is gone.
    std::optional<Leftover> findLeftover() const;
    /// Puts it in the document, as unsaved work. False if the copy is damaged.
    bool restore(const Leftover& leftover);
    static void discard(const Leftover& leftover);

signals:
    void failed(const QString& why);

private:
    void update();

    Document& document_;
    QString folder_;
    QString file_;
    QLockFile lock_;
    QTimer delay_;
    Job job_;
};

} // namespace mazestack
