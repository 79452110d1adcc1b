#include "cli/console.hpp"
#include "cli/parser.hpp"
#include "widgets/run_window.hpp"

#include <mazestack/translation.hpp>

#include <QGuiApplication>

#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>

/// MinGW must not expand * and ? in every argument, since `--wall *` names a symbol.
int _dowildcard = 0;
#endif

namespace mazestack::cli {
namespace {

struct Program {
    Q_DECLARE_TR_FUNCTIONS(Program)
};

/// Qt aborts when it finds no display; this leaves with advice instead.
void handleQtMessage(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (type == QtFatalMsg && message.contains(u"platform plugin")) {
        const QString advice = Program::tr(
            "the window cannot open, since there is no display that Qt can use.\n"
            "Subcommands such as \"mazestack solve FILE\" need none; see \"mazestack --help\".");
        std::_Exit(static_cast<int>(fail(QCoreApplication::applicationName(), advice)));
    }
    // Qt complains of two things that this program does without: a runtime folder, a UTF-8 locale.
    if (!message.contains(u"XDG_RUNTIME_DIR not set") && !message.startsWith(u"Detected locale")) {
        tell(qFormatLogMessage(type, context, message));
    }
}

/// A closed pipe or a file size limit would otherwise kill the program before it could say why.
void prepareStreams() {
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
#else
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

std::optional<std::string> translateCore(std::string_view english, std::int64_t count) {
    const std::string source(english);
    const int plural = static_cast<int>(std::min<std::int64_t>(count, INT_MAX));
    std::string translated =
        QCoreApplication::translate("core", source.c_str(), nullptr, plural).toStdString();
    return translated == source ? std::nullopt : std::optional(std::move(translated));
}

/// The words after the program's name, but for those that every Qt program leaves to Qt.
std::vector<std::string> wordsOf(int argc, char** argv) {
    std::vector<std::string> words;
    for (int index = 1; index < argc; ++index) {
        const std::string_view word = argv[index];
        if (word == "-platform" || word == "-style" || word == "-session") {
            ++index;
        } else {
            words.emplace_back(word);
        }
    }
    return words;
}

std::unique_ptr<QCoreApplication> makeApplication(Needs needs, int& argc, char** argv) {
    switch (needs) {
    case Needs::Console: return std::make_unique<QCoreApplication>(argc, argv);
    case Needs::Painting:
#ifndef Q_OS_WIN // where the usual platform needs no display, and only it knows the fonts
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME"); // GTK's would ask for a display all the same
#endif
        return std::make_unique<QGuiApplication>(argc, argv);
    case Needs::Nothing: break;
    }
    return nullptr;
}

ExitCode run(int& argc, char** argv) {
    prepareStreams();
    qInstallMessageHandler(handleQtMessage);
    setTranslator(translateCore);
    QCoreApplication::setOrganizationName(QStringLiteral("mazestack"));
    QCoreApplication::setApplicationName(QStringLiteral("mazestack"));
    QCoreApplication::setApplicationVersion(QStringLiteral(MAZESTACK_VERSION));

    const auto showWindow = [&](const std::string& file, const ReadOptions& options,
                                DirectionOrder order) {
        return runWindow(argc, argv, file, options, order);
    };
    const auto command = parse(wordsOf(argc, argv), showWindow);
    if (!command) {
        return command.error();
    }
    const auto application = makeApplication((*command)->needs(), argc, argv);
    try {
        return (*command)->run();
    } catch (const std::bad_alloc&) {
        return fail(QCoreApplication::applicationName(), Program::tr("there is not enough memory"));
    }
}

} // namespace
} // namespace mazestack::cli

int main(int argc, char** argv) {
#ifdef Q_OS_WIN
    // With MinGW, a thread that has used Qt's compiled regular expressions crashes when it ends.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
    const UINT codePage = GetConsoleOutputCP();
    const auto code = static_cast<UINT>(mazestack::cli::run(argc, argv));
    std::fflush(nullptr);
    SetConsoleOutputCP(codePage);
    // A return would unload MinGW's libraries, which hang for good if a thread was just ending.
    TerminateProcess(GetCurrentProcess(), code);
#else
    return static_cast<int>(mazestack::cli::run(argc, argv));
#endif
}
