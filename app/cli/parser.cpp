#include "cli/parser.hpp"

#include "cli/console.hpp"
#include "cli/maze_input.hpp"

#include <QDir>

namespace mazestack::cli {
namespace {

struct Subcommand {
    std::string_view name;
    std::unique_ptr<Command> (*make)(CLI::App&);
};

constexpr Subcommand subcommands[]{
    {"solve", solveCommand},     {"trace", traceCommand},       {"render", renderCommand},
    {"convert", convertCommand}, {"generate", generateCommand}, {"check", checkCommand},
    {"test", testCommand},       {"pack", packCommand},         {"grade", gradeCommand}};

/// What the program does when it is given no subcommand.
class OpenWindow final : public Command {
    Q_DECLARE_TR_FUNCTIONS(OpenWindow)

public:
    OpenWindow(CLI::App& app, ShowWindow show) : show_(std::move(show)) {
        app.description(help("Watch a stack solve a maze, one push and pop at a time"));
        app.add_option(
               "FILE", file_,
               help("The maze to open in the window, or your program's folder or source file"))
            ->check(notEmpty());
        input_.addOptions(app);
        app.set_version_flag("--version",
                             "mazestack " + QCoreApplication::applicationVersion().toStdString());
        app.footer(listSubcommands);
    }

    Needs needs() const override { return Needs::Nothing; }

    ExitCode run() override {
        const int code = show_(file_, input_.options(), input_.order());
        return code == 0 ? ExitCode::Yes : ExitCode::NotDone;
    }

private:
    static std::string listSubcommands() {
        std::ostringstream list;
        list << help("Subcommands, which need no display (each has its own --help):") << std::left;
        for (const Subcommand& subcommand : subcommands) {
            CLI::App app;
            subcommand.make(app);
            list << "\n  " << std::setw(10) << subcommand.name << app.get_description();
        }
        return list.str();
    }

    ShowWindow show_;
    MazeInput input_;
    std::string file_;
};

#ifdef Q_OS_WIN
/// The shells of Windows leave it to the program to find the files that * and ? stand for.
void expandWildcards(CLI::Option& files) {
    const std::vector<std::string> patterns = files.results();
    files.clear();
    for (const std::string& pattern : patterns) {
        const QString typed = QString::fromStdString(pattern);
        const QFileInfo file(typed);
        const QString name = file.fileName();
        const bool isPattern = name.contains(u'*') || name.contains(u'?');
        const QStringList found =
            isPattern ? file.dir().entryList({name}, QDir::Files) : QStringList();
        for (const QString& match : found.isEmpty() ? QStringList(name) : found) {
            files.add_result(QString(typed.chopped(name.size()) + match).toStdString());
        }
    }
}
#endif

/// Parses the words, and returns the mistake in them, if CLI11 does not throw it. An option takes
/// one value each time that it is given, and a list of files takes the words that are left. If
/// CLI11 collected such lists itself, it would split the name "[a,b]" in two.
std::optional<QString> parseWords(CLI::App& app, std::vector<std::string> words) {
    CLI::Option* files = nullptr;
    for (CLI::Option* option : app.get_options()) {
        files = option->get_positional() && option->get_allow_extra_args() ? option : files;
        option->allow_extra_args(false);
    }
    std::ranges::reverse(words); // CLI11 takes them from the back
    app.allow_extras()->parse(words);

    bool optionsEnded = false;
    for (const std::string& word : app.remaining()) {
        const QString shown = QString::fromStdString(word);
        if (word == "--" && !optionsEnded) {
            optionsEnded = true;
        } else if (word.size() > 1 && word.starts_with('-') && !optionsEnded) {
            return OpenWindow::tr("there is no option %1").arg(shown);
        } else if (files != nullptr) {
            files->add_result(word);
        } else if (app.get_version_ptr() == nullptr) {
            return OpenWindow::tr("\"%1\" is one argument too many").arg(shown);
        } else {
            return OpenWindow::tr(
                       "expected a subcommand first, or only one file to open, but found \"%1\"")
                .arg(QString::fromStdString(app["FILE"]->results().front()));
        }
    }
    if (files != nullptr) {
#ifdef Q_OS_WIN
        expandWildcards(*files);
#endif
        files->run_callback();
    }
    return std::nullopt;
}

} // namespace

std::expected<std::unique_ptr<Command>, ExitCode> parse(std::vector<std::string> words,
                                                        const ShowWindow& showWindow) {
    CLI::App app("", "mazestack");
    app.allow_windows_style_options(false);
    app.get_formatter()->label("TEXT", "");
    std::unique_ptr<Command> command;
    const auto* named =
        std::ranges::find(subcommands, words.empty() ? "" : words.front(), &Subcommand::name);
    if (named == std::end(subcommands)) {
        command = std::make_unique<OpenWindow>(app, showWindow);
    } else {
        command = named->make(*app.name("mazestack " + words.front()));
        words.erase(words.begin());
    }

    std::optional<QString> mistake;
    try {
        mistake = parseWords(app, std::move(words));
    } catch (const CLI::Success& request) {
        return std::unexpected(print([&](std::ostream& out) { app.exit(request, out); }));
    } catch (const CLI::ParseError& error) {
        mistake = QString::fromUtf8(error.what());
    }
    if (!mistake) {
        return command;
    }
    const QString name = QString::fromStdString(app.get_name());
    return std::unexpected(
        fail(name, OpenWindow::tr("%1\nSee \"%2 --help\".").arg(*mistake, name)));
}

} // namespace mazestack::cli
