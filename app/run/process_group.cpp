#include "run/process_group.hpp"

#ifndef Q_OS_WIN

#include "io/read_file.hpp"

#include <QRegularExpression>
#include <QThread>
#include <QUuid>

#include <csignal>
#include <cstring>
#include <filesystem>
#include <map>
#include <unistd.h>

namespace mazestack::run {
namespace {

struct Member {
    qint64 id = 0;
    ProcessGroup::Usage usage;
};

QByteArray procFile(const QString& name) {
    return contentOf("/proc/" + name);
}

/// Files in memory, such as those of `memfd_create`, belong to no process while none maps them.
std::int64_t sharedBytesOfComputer() {
    const QByteArray table = procFile("meminfo");
    return table.mid(table.indexOf("\nShmem:") + 7).simplified().split(' ').value(0).toLongLong() *
           1024;
}

/// From Linux's /proc; none on another system.
QSet<qint64> allProcesses() {
    QSet<qint64> ids;
    std::error_code noProc;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", noProc)) {
        ids << QByteArrayView(entry.path().filename().native()).toLongLong();
    }
    return ids;
}

/// The processes in the leader's session, those with the badge, and their descendants. Reading
/// about every process would take longer than a small run, so it passes over the `older` ones.
/// It forgets an older one that has ended, since its number may be used again.
std::vector<Member> membersOf(qint64 leader, const QByteArray& badge, QSet<qint64>& older) {
    std::vector<Member> members;
    std::multimap<qint64, Member> othersByParent;
    const QSet<qint64> all = allProcesses();
    older.intersect(all);
    for (const qint64 id : all - older) {
        // The name, in brackets, may hold anything. The fields after it count from 3.
        const QByteArray line = procFile(QString("%1/stat").arg(id));
        const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
        const auto field = [&](int number) { return fields.value(number - 3).toLongLong(); };
        const std::int64_t ticks = field(14) + field(15) + field(16) + field(17);
        const Member process{id,
                             {field(24) * sysconf(_SC_PAGESIZE), field(20),
                              std::chrono::milliseconds(ticks * 1000 / sysconf(_SC_CLK_TCK))}};
        if (field(6) == leader || procFile(QString("%1/environ").arg(id)).contains(badge)) {
            members.push_back(process);
        } else {
            othersByParent.emplace(field(4), process);
        }
    }
    for (std::size_t next = 0; next < members.size(); ++next) {
        while (const auto child = othersByParent.extract(members[next].id)) {
            members.push_back(child.mapped());
        }
    }
    return members;
}

} // namespace

QStringList ProcessGroup::inShell(const QString& command) {
    return {"/bin/sh", "-c", command};
}

QString ProcessGroup::quoted(const QString& name) {
    // A plain name stays bare, so that it also works inside the command's own quotation marks.
    static const QRegularExpression plain(R"(\A[\w./-]+\z)");
    return name.contains(plain) ? name : u'\'' + QString(name).replace(u'\'', R"('\'')") + u'\'';
}

bool ProcessGroup::lacksCommand(int exitCode) {
    constexpr int commandNotFound = 127;
    return exitCode == commandNotFound;
}

ProcessGroup::ProcessGroup(QProcess& process, const QStringList& words)
    : process_(&process), badge_(QUuid::createUuid().toByteArray()), older_(allProcesses()),
      sharedBefore_(sharedBytesOfComputer()) {
    QProcessEnvironment environment = process.processEnvironment();
    environment.insert("MAZESTACK_RUN", badge_);
    process.setProcessEnvironment(environment);
    process.setChildProcessModifier([] {
        setsid();
        std::signal(SIGXFSZ, SIG_DFL); // mazestack itself ignores this signal
    });
    const auto start = [&] {
        process.start(words.front(), words.mid(1));
        process.waitForStarted(-1);
        leader_ = process.processId();
    };
    killer_.emplace(start, [this, older = older_]() mutable {
        if (leader_ > 0) {
            for (const Member& member : membersOf(leader_, badge_, older)) {
                kill(static_cast<pid_t>(member.id), SIGKILL);
            }
            kill(-static_cast<pid_t>(leader_), SIGKILL);
        }
    });
}

ProcessGroup::~ProcessGroup() {
    killer_.reset();
    process_->waitForFinished();
}

ProcessGroup::Usage ProcessGroup::usage() const {
    Usage total;
    for (const Member& member : membersOf(leader_, badge_, older_)) {
        total.bytes += member.usage.bytes;
        total.threads += member.usage.threads;
        total.processorTime =
            total.processorTime.value_or(std::chrono::milliseconds()) + *member.usage.processorTime;
    }
    // Another run may be the one that took this memory, so a run that passes a limit is tried again
    // alone.
    total.bytes = std::max(total.bytes, sharedBytesOfComputer() - sharedBefore_);
    const int running = procFile("loadavg").split(' ').value(3).split('/').value(0).toInt() - 1;
    constexpr double mostCrowding = 8; // since a container also sees the threads of its host
    total.crowding = std::clamp(1.0 * running / QThread::idealThreadCount(), 1.0, mostCrowding);
    return total;
}

std::optional<QString> ProcessGroup::crash() const {
    // A shell adds 128 to the signal. Other high codes are the program's own, such as -1.
    const bool wasSignalled = process_->exitStatus() == QProcess::CrashExit;
    const int signal = wasSignalled ? process_->exitCode() : process_->exitCode() - 128;
    const QList fatal{SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGKILL, SIGSEGV, SIGXFSZ};
    if (!wasSignalled && !fatal.contains(signal)) {
        return std::nullopt;
    }
    return QString::fromLocal8Bit(
        strsignal(signal)); // NOLINT(concurrency-mt-unsafe): constant text
}

} // namespace mazestack::run

#endif
