#include "run/sandbox.hpp"

#include "io/read_file.hpp"
#include "run/languages.hpp"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QThread>
#include <QUuid>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace mazestack::run {
namespace {

/// Programs and libraries, and of /etc only what languages need in order to start.
QStringList systemFolders() {
    QStringList folders{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"};
    const QStringList settings{"alternatives", "ld.so.cache", "java*",
                               "python?.*",    "mono",        "fonts"};
    for (const QString& name : QDir("/etc").entryList(settings)) {
        folders << "/etc/" + name;
    }
    return folders;
}

bool isInFolder(const QString& path, const QString& folder) {
    return QString(path + u'/').startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

QString systemSetting(const char* path) {
    return contentOf(path).trimmed();
}

/// The kernel's own limit stops a burst of processes between two of `runProcess`'s counts.
std::uint64_t mostProcesses() {
    std::uint64_t most = 4096;
#ifdef Q_OS_LINUX
    if (rlimit limit{}; getrlimit(RLIMIT_NPROC, &limit) == 0) {
        most = std::min<std::uint64_t>(most, limit.rlim_max);
    }
#endif
    return most;
}

/// The root of a container may be an ordinary user to the kernel. Only the real one owns /proc.
bool isRoot() {
#ifdef Q_OS_LINUX
    return getuid() == 0 && QFileInfo("/proc").ownerId() == 0;
#else
    return false;
#endif
}

/// The kernel does not hold root to that limit, so each of root's runs gets a control group.
QString newControlGroupPath() {
    const QString own = systemSetting("/proc/self/cgroup");
    const QString name = "/mazestack-" + QUuid::createUuid().toString(QUuid::Id128);
    if (const auto older = QRegularExpression(R"(:pids:(.*))").match(own); older.hasMatch()) {
        return "/sys/fs/cgroup/pids" + older.captured(1) + name;
    }
    // In the newer kind, a group that has processes cannot have limited groups inside it.
    return "/sys/fs/cgroup" + QRegularExpression(R"(0::(.*)/)").match(own).captured(1) + name;
}

void removeControlGroup(const QString& path) {
    for (int tries = 0; tries < 1000 && QFile::exists(path) && !QDir().rmdir(path); ++tries) {
        QThread::msleep(2); // its last processes are still ending
    }
}

} // namespace

Sandbox::Sandbox(const std::vector<fs::path>& shared, const std::vector<fs::path>& hidden) {
    visible_ = systemFolders() + Languages::installed().folders;
    for (const fs::path& folder : shared) {
        visible_ << QFileInfo(folder).absoluteFilePath();
    }
    for (const QString& folder : visible_) {
        if (const QFileInfo link(folder); link.isSymLink() && link.path() == u'/') {
            mounts_ << "--symlink" << link.symLinkTarget() << folder;
        } else {
            mounts_ << "--ro-bind-try" << folder << folder;
        }
    }
    QStringList covered;
    for (const fs::path& path : hidden) {
        const QString real = QFileInfo(path).canonicalFilePath();
        for (const QString& folder : visible_) {
            const QString realFolder = QFileInfo(folder).canonicalFilePath();
            if (!real.isEmpty() && !realFolder.isEmpty() && isInFolder(real, realFolder)) {
                covered << QDir::cleanPath(folder + u'/' + real.mid(realFolder.size()));
            }
        }
    }
    // The inner ones come first, since nothing can be mounted in a folder that is covered.
    std::ranges::sort(covered, std::greater());
    for (const QString& path : covered) {
        if (QFileInfo(path).isDir()) {
            mounts_ << "--tmpfs" << path << "--remount-ro" << path;
        } else {
            mounts_ << "--ro-bind" << "/dev/null" << path;
        }
    }
}

std::optional<QString> Sandbox::refusal() const {
    if (QStandardPaths::findExecutable("bwrap").isEmpty()) {
        return tr("the sandbox needs Linux with bubblewrap, which is not installed");
    }
    const Run trial = run({{"true"}}, {}, {}, {});
    if (trial.succeeded()) {
        return std::nullopt;
    }
    const QString said =
        QString::fromStdString(trial.errors.empty() ? sentenceOnEnding(trial) : trial.errors)
            .trimmed();
    if (isRoot() && said.contains("/sys/fs/cgroup")) {
        return tr(
            "the processes of root cannot be limited on this computer; mark as an ordinary user");
    }
    QString refusal = tr("the sandbox does not work on this computer: %1").arg(said);
    if (systemSetting("/proc/sys/kernel/apparmor_restrict_unprivileged_userns") != u'1') {
        return refusal;
    }
    return tr("%1\nAppArmor stops bubblewrap here, as it does on Ubuntu 24.04. To allow it, run:\n"
              "    sudo apt install apparmor-profiles\n"
              "    sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict "
              "/etc/apparmor.d\n"
              "    sudo systemctl reload apparmor")
        .arg(refusal);
}

QStringList Sandbox::notesOnCompilers() const {
    QStringList notes;
    for (const char* name : {"gcc", "g++", "cc", "c++", "clang", "clang++"}) {
        const QString path = QFileInfo(QStandardPaths::findExecutable(name)).canonicalFilePath();
        const auto holdsIt = [&](const QString& folder) { return isInFolder(path, folder); };
        if (!path.isEmpty() && std::ranges::none_of(visible_, holdsIt)) {
            notes << tr("the sandbox cannot see your %1, which is %2; share its folder to use it")
                         .arg(name, path);
        }
    }
    return notes;
}

QStringList Sandbox::sendingFilesBack(const QStringList& words) {
    return QStringList{"/bin/sh", "-c", R"("$@" >&2 && tar -c --hard-dereference .)", "sh"} + words;
}

Run Sandbox::run(const Process& what, const std::vector<fs::path>& folders, const Limits& limits,
                 const IsCancelled& isCancelled) const {
    const QString room = QString::number(2 * Importer::programBytes);
    const QString processes = QString::number(mostProcesses());
    QStringList words{"bwrap", "--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop",
                      "ALL"};
    words << "--die-with-parent" << "--new-session" << "--hostname" << "sandbox" << "--clearenv";
    Variables variables = what.variables;
    variables.insert({{"HOME", "/tmp"},
                      {"LANG", "C.UTF-8"},
                      {"PATH", variables.value("PATH") + ":/usr/bin:/bin"}});
    variables.removeIf([](const auto& variable) { return variable.value().isEmpty(); });
    for (const auto& [name, value] : variables.asKeyValueRange()) {
        words << "--setenv" << name << value;
    }
    words << "--proc" << "/proc" << "--dev" << "/dev" << "--remount-ro" << "/dev";
    words << "--size" << room << "--tmpfs" << "/tmp" << "--dir" << workFolder << mounts_;
    // Bash calls the limit on processes -u, and dash calls it -p.
    QString script =
        QString("{ ulimit -u %1 || ulimit -p %1; } 2>&- && ulimit -c 0 && ulimit -f %2")
            .arg(processes)
            .arg(2 * Importer::programBytes / 512);
    for (std::size_t index = 0; index < folders.size(); ++index) {
        const QString inside = QStringLiteral("/given/%1").arg(index);
        words << "--ro-bind" << QFileInfo(folders[index]).filePath() << inside;
        script += (index == 0 ? " && cp -pR " : "") + inside + "/. " +
                  (index + 1 == folders.size() ? "." : "");
    }
    words << "--remount-ro" << "/" << "--chdir" << workFolder << "--" << "/bin/sh" << "-c";
    words << script +
                 R"( || { echo 'bwrap: the run could not be prepared' >&2; exit 1; }; exec "$@")"
          << "sh" << what.words;
    std::optional<Cleanup> controlGroup;
    if (isRoot()) {
        const QString path = newControlGroupPath();
        controlGroup.emplace([&] { QDir().mkdir(path); }, [path] { removeControlGroup(path); });
        const auto* join =
            R"(test -e "$0/pids.max" && echo "$1" >"$0/pids.max" && echo $$ >"$0/cgroup.procs" && shift && exec "$@"; echo "bwrap: $0 cannot be made" >&2; exit 1)";
        words = QStringList{"/bin/sh", "-c", join, path, processes} + words;
    }
    Run run = runProcess({words, "/", what.input}, limits, isCancelled);
    if (run.exitCode != 0 && run.output.empty() && run.errors.contains("bwrap: ")) {
        run.ending = Ending::NotStarted;
        run.cause = tr("the sandbox failed with “%1”")
                        .arg(QString::fromStdString(run.errors).simplified())
                        .toStdString();
    }
    return run;
}

} // namespace mazestack::run
