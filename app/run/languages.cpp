#include "run/languages.hpp"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace mazestack::run {
namespace {

bool isOutsideSystem(const QString& command) {
    // A link may lead into the system, as in a venv, or out of it, as to a JDK in /opt.
    const QFileInfo file(QStandardPaths::findExecutable(command));
    return file.exists() && (!file.dir().canonicalPath().startsWith("/usr/") ||
                             !file.canonicalFilePath().startsWith("/usr/"));
}

/// Only these parts are shown to the sandbox, since the folder may be one like ~/.local.
QStringList partsOfInstallation(const QString& top) {
    const QDir folder(top);
    QStringList parts = folder.entryList({"bin", "lib", "lib64", "conf", "release", "pyvenv.cfg"});
    std::ranges::for_each(parts, [&](QString& part) { part = folder.filePath(part); });
    return top.isEmpty() || top.startsWith("/usr") ? QStringList() : parts;
}

Languages findLanguages() {
    Languages languages;
#ifdef Q_OS_WIN
    languages.python = "python";
#else
    languages.python = "python3";
#endif
    // A command of pyenv or jEnv only passes the call on, so each is asked where it really is.
    QStringList path;
    if (isOutsideSystem(languages.python)) {
        const Run asked = runProcess(
            {{languages.python, "-c",
              "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')"}});
        const QStringList lines = QString::fromStdString(asked.output).remove(u'\r').split(u'\n');
        path << (asked.succeeded() ? QFileInfo(lines[0]).path() : QString());
        languages.folders << partsOfInstallation(lines.value(1))
                          << partsOfInstallation(lines.value(2));
    }
    if (isOutsideSystem("java")) {
        const Run asked = runProcess({{"java", "-XshowSettings:properties", "-version"}});
        const QString home = QRegularExpression(R"(java\.home = ([^\r\n]*))")
                                 .match(QString::fromStdString(asked.errors))
                                 .captured(1);
        path << (QFileInfo::exists(home + "/bin/javac") ? home + "/bin" : QString());
        languages.folders << partsOfInstallation(home);
    }
    path.removeIf([](const QString& folder) { return folder.isEmpty() || folder == u"/usr/bin"; });
    languages.folders.removeDuplicates();
    languages.variables = {
        {"PATH", (path << qEnvironmentVariable("PATH")).join(QDir::listSeparator())},
        // Java would take its heap's size from the computer's memory. The rest makes it start
        // sooner.
        {"JAVA_TOOL_OPTIONS",
         "-Xmx640m -XX:ActiveProcessorCount=1 -XX:TieredStopAtLevel=1 -XX:-UsePerfData "
         "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8"},
        {"PYTHONUTF8", "1"},
        {"PYTHONIOENCODING", "utf-8"},
        {"PYTHONUNBUFFERED", "1"}, // what it printed is kept even if it has to be stopped
        // A window would open for every run, and would wait to be closed.
        {"MPLBACKEND", "Agg"},
        {"DISPLAY", ""},
        {"WAYLAND_DISPLAY", ""}};
    return languages;
}

} // namespace

Language languageOf(const QString& file) {
    const QString extension = QFileInfo(file).suffix().toLower();
    if (QStringList{"c", "cc", "cpp", "cxx", "h", "hpp"}.contains(extension)) {
        return Language::C;
    }
    return extension == u"java" ? Language::Java
           : extension == u"py" ? Language::Python
                                : Language::Unknown;
}

const Languages& Languages::installed() {
    static const Languages languages = findLanguages();
    return languages;
}

QString Languages::pathOf(const QString& command) const {
    const QString path =
        QStandardPaths::findExecutable(command, variables["PATH"].split(QDir::listSeparator()));
    return path.isEmpty() ? command : path;
}

} // namespace mazestack::run
