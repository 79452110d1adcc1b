#include "run/watcher.hpp"

#include "io/read_file.hpp"

#include <QDir>

#include <mutex>

namespace mazestack::run {
namespace {

struct Watcher {
    Q_DECLARE_TR_FUNCTIONS(Watcher)
};

constexpr auto watcherFolder = ".mazestack/";

/// The watcher's class files. They are compiled once, with the user's own JDK.
std::expected<Additions, QString> javaWatcher() try {
    static std::mutex mutex;
    static Additions watcher;
    const std::lock_guard lock(mutex);
    if (watcher.files.empty()) {
        const Scratch place;
        const QDir folder(place.path());
        writeFile(place.path() / "Watcher.java", builtInFile("Watcher.java").toStdString());
        const Languages& languages = Languages::installed();
        const Run compiled = runProcess({{languages.pathOf("javac"), "-g:none", "Watcher.java"},
                                         folder.path(),
                                         {},
                                         languages.variables},
                                        {.time = std::chrono::minutes(2)});
        if (!compiled.succeeded()) {
            return std::unexpected(
                Watcher::tr("Watching needs a whole JDK, of version 11 or later."));
        }
        for (const QString& name : folder.entryList({"*.class"})) {
            watcher.files[watcherFolder + name] = contentOf(folder.filePath(name));
        }
        watcher.words = QStringList{"java", "-cp", watcherFolder, "Watcher"};
    }
    return watcher;
} catch (const std::exception& error) {
    return std::unexpected(causeOf(error) + u'.');
}

std::expected<Additions, QString> watcherFor(Language language) {
    switch (language) {
    case Language::Java: return javaWatcher();
    case Language::Python:
        return Additions{.files = {{QString(watcherFolder) + "sitecustomize.py",
                                    builtInFile("sitecustomize.py")}},
                         .variables = {{"PYTHONPATH", QString("{}/") + watcherFolder}}};
    case Language::C:
        return std::unexpected(Watcher::tr("A program in C or C++ cannot be watched. To have each "
                                           "step judged, print a line like this "
                                           "one at each push, and the same with \"pop\" at each "
                                           "pop: printf(\"push %d %d\\n\", col, row);"));
    case Language::Unknown: break;
    }
    return std::unexpected(Watcher::tr("Only programs in Java and Python can be watched."));
}

} // namespace

void prepareJavaWatcher() {
    std::ignore = javaWatcher();
}

std::expected<WatchReport, QString> watchRun(const Program& program, const Launch& launch,
                                             const Question& question, bool looksForLoop) {
    constexpr std::size_t mostSquares = 2'500;
    if (question.maze.size().area() > mostSquares) {
        return std::unexpected(
            Watcher::tr("A maze of more than %L1 squares is too large to watch.").arg(mostSquares));
    }
    auto watcher = watcherFor(launch.language);
    if (!watcher) {
        return std::unexpected(watcher.error());
    }
    // Room for a program that solves the maze many times. One that never ends shows that much
    // sooner, and of the driver's calls only the first is played.
    const std::size_t events =
        20 * question.maze.size().area() + (looksForLoop || launch.callsMethods() ? 100 : 6'000);
    watcher->variables.insert({{"MAZESTACK_MOST_EVENTS", QString::number(events)},
                               {"MAZESTACK_LOOKS_FOR_LOOP", looksForLoop ? "1" : "0"}});
    const Limits limits{.time = std::chrono::seconds(15),
                        .outputBytes = std::size_t{16} << 20U,
                        .memoryBytes = std::int64_t{3} << 29U};
    const Run run = program.run(launch, question, limits, *watcher);
    WatchReport report = WatchReport::parse(run.output, *program.sources());
    if (report.containers.empty() && !report.loop) {
        return std::unexpected(
            run.ending == Ending::Exited
                ? Watcher::tr("No stack, queue or recursion was seen in the program.")
                : Watcher::tr("The watch failed. %1")
                      .arg(QString::fromStdString(sentenceOnEnding(run))));
    }
    return report;
}

} // namespace mazestack::run
