#pragma once

#include "run/cleanup.hpp"

#include <QProcess>
#include <QSet>

#include <chrono>
#include <optional>

namespace mazestack::run {

/// A process and all that it starts. Everything that differs between systems is here, with one
/// source file for Windows and one for all others.
class ProcessGroup {
public:
    struct Usage {
        std::int64_t bytes = 0;
        std::int64_t threads = 0;
        std::optional<std::chrono::milliseconds> processorTime;
        /// How many threads of the whole computer want each processor. It is at least 1.
        double crowding = 1;
    };

    /// The program and the arguments that run a command through the system's shell.
    static QStringList inShell(const QString& command);
    /// A file's name as one word of such a command.
    static QString quoted(const QString& name);
    /// Whether a shell that ended in this way could not find what it was to run.
    static bool lacksCommand(int exitCode);

    /// Starts a program with its arguments.
    ProcessGroup(QProcess& process, const QStringList& words);
    Q_DISABLE_COPY_MOVE(ProcessGroup)
    /// Ends all that is left of the group.
    ~ProcessGroup();

    /// What a system does not tell keeps its default.
    Usage usage() const;
    /// Once the process has ended: the system's words for its crash, if it crashed.
    std::optional<QString> crash() const;

private:
    QProcess* process_;
#ifdef Q_OS_WIN
    Qt::HANDLE job_;
#else
    qint64 leader_ = 0;
    /// It is in the environment of every member, so a member that leaves the session is still
    /// found.
    QByteArray badge_;
    /// The processes that were there before it.
    mutable QSet<qint64> older_;
    /// The shared memory that the whole computer held before it.
    std::int64_t sharedBefore_;
#endif
    std::optional<Cleanup> killer_;
};

} // namespace mazestack::run
