#include "shell.hpp"

#include <QProcess>

#include <filesystem>

namespace mazestack::test {
namespace {

constexpr int patienceInMilliseconds = 240'000;

QByteArray contentOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("cannot read %s", qPrintable(path));
    }
    return file.readAll();
}

QProcessEnvironment bareEnvironment() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name :
         {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    environment.insert("PATH", PROGRAM_DIR ":" + environment.value("PATH"));
    // Their own code, 1, would pass for "no path".
    environment.insert("ASAN_OPTIONS", environment.value("ASAN_OPTIONS") + ":exitcode=99");
    environment.insert("UBSAN_OPTIONS", environment.value("UBSAN_OPTIONS") + ":exitcode=99");
    return environment;
}

} // namespace

Shell::Shell() {
    std::filesystem::copy(SOURCE_DIR "/mazes", folder_.filePath("mazes").toStdString(),
                          std::filesystem::copy_options::recursive);
}

Outcome Shell::run(const QString& script) const {
    QProcess bash;
    QProcessEnvironment environment = bareEnvironment();
    environment.insert("XDG_CONFIG_HOME", folder_.filePath(".config"));
    bash.setProcessEnvironment(environment);
    bash.setWorkingDirectory(folder_.path());
    bash.setStandardInputFile(QProcess::nullDevice());
    bash.start("bash", {"-o", "pipefail", "-c", script});
    const bool ended =
        bash.waitForFinished(patienceInMilliseconds) && bash.exitStatus() == QProcess::NormalExit;
    return {ended ? bash.exitCode() : -1, bash.readAllStandardOutput(),
            bash.readAllStandardError()};
}

QByteArray Shell::read(const QString& name) const {
    return contentOf(folder_.filePath(name));
}

QByteArray projectFile(const QString& name) {
    return contentOf(SOURCE_DIR "/" + name);
}

} // namespace mazestack::test
