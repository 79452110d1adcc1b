#pragma once

#include "state/document.hpp"
#include "state/file_watcher.hpp"
#include "state/job.hpp"

#include <mazestack/check.hpp>

namespace mazestack {

/// What somebody's program printed, and the verdict on it. It is judged in the background, and a
/// file is read and judged again whenever it changes.
class Answer : public QObject {
    Q_OBJECT

public:
    explicit Answer(Document& document);

    const QByteArray& bytes() const { return bytes_; }
    /// Empty unless the bytes are a file's.
    const QString& path() const { return path_; }
    /// Nothing while there is no text, or none that has been judged for this maze.
    const std::optional<Judgement>& judgement() const { return judgement_; }

    void setBytes(const QByteArray& bytes);
    void open(const QString& path);
    /// Judges now, and after each change, until `pause`.
    void judgeWith(const CheckOptions& options);
    void pause();

    Job& job() { return job_; }

signals:
    /// A file has given new bytes.
    void read();
    void judged();

private:
    void judge();

    const Document& document_;
    QString path_;
    QByteArray bytes_;
    std::optional<CheckOptions> options_;
    std::optional<Judgement> judgement_;
    FileWatcher watcher_;
    Job job_;
};

} // namespace mazestack
