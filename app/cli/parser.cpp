#include "cli/parser.hpp"

#include "cli/console.hpp"
#include "io/file_name.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace mazestack::cli {
namespace {

struct Parser {
    Q_DECLARE_TR_FUNCTIONS(Parser)
};

std::vector<std::unique_ptr<Command>> subcommands() {
    std::vector<std::unique_ptr<Command>> commands;
    for (const auto make : {solveCommand, traceCommand, renderCommand, convertCommand,
                            generateCommand, checkCommand, packCommand, gradeCommand}) {
        commands.push_back(make());
    }
    return commands;
}

void take(const Argument& argument, const std::string& value) {
    const QString typed = fromNativeName(value);
    if (const Accepted accepted = argument.take(typed); !accepted) {
        const QString cause =
            typed.isEmpty()
                ? Parser::tr("expected %1").arg(accepted.error())
                : Parser::tr("expected %1, but found \"%2\"").arg(accepted.error(), typed);
        throw CLI::ValidationError(argument.names, cause.toStdString());
    }
}

void declare(CLI::App& app, const Argument& argument) {
    const std::string help = argument.help.toStdString();
    const bool isOption = argument.names.starts_with('-');
    if (isOption && argument.value.empty()) {
        app.add_flag_callback(argument.names, [argument] { take(argument, ""); }, help);
        return;
    }
    const auto takeEach = [argument](const CLI::results_t& values) {
        for (const std::string& value : values) {
            take(argument, value);
        }
        return true;
    };
    CLI::Option* option = app.add_option(argument.names, CLI::callback_t(takeEach), help);
    option->type_name(argument.value)->required(argument.required);
    if (argument.repeats) {
        option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
    if (argument.repeats && !isOption) {
        option->expected(1, -1)->allow_extra_args();
    }
}

void declare(CLI::App& app, const Command::Description& description) {
    app.name(description.name)->description(description.summary.toStdString());
    for (const Argument& argument : description.arguments) {
        declare(app, argument);
    }
}

/// Lists the subcommands in the program's own help.
std::string overview(const std::vector<std::unique_ptr<Command>>& commands) {
    QString list = Parser::tr("Subcommands, which need no display (each has its own --help):");
    for (const auto& command : commands) {
        const Command::Description description = command->describe();
        list += QStringLiteral("\n  %1%2")
                    .arg(QString::fromStdString(description.name), -10)
                    .arg(description.summary);
    }
    return list.toStdString();
}

/// CLI11's own message would list them backwards.
void refuseExtras(std::vector<std::string> extras, const std::optional<QString>& unknownVerb) {
    std::erase(extras, "--");
    if (extras.empty()) {
        return;
    }
    const QString extra = fromNativeName(extras.front());
    QString cause = Parser::tr("\"%1\" is one argument too many").arg(extra);
    if (extra.size() > 1 && extra.startsWith(u'-')) {
        cause = Parser::tr("there is no option %1").arg(extra);
    } else if (unknownVerb) {
        cause =
            Parser::tr("expected a subcommand first, or only one file to open, but found \"%1\"")
                .arg(*unknownVerb);
    }
    throw CLI::ValidationError(cause.toStdString());
}

ExitCode reportMistake(const CLI::App& app, const CLI::ParseError& mistake) {
    const QString name = QString::fromStdString(app.get_name());
    return fail(name, QString::fromUtf8(mistake.what()) + u'\n' +
                          Parser::tr("See \"%1 --help\".").arg(name));
}

} // namespace

std::expected<std::unique_ptr<Command>, ExitCode> parse(std::vector<std::string> words,
                                                        std::unique_ptr<Command> bare) {
    auto commands = subcommands();
    const auto named = std::ranges::find_if(commands, [&](const auto& command) {
        return !words.empty() && command->describe().name == words.front();
    });
    const bool isBare = named == commands.end();
    std::unique_ptr<Command> command = std::move(isBare ? bare : *named);

    CLI::App app;
    app.allow_windows_style_options(false)->allow_extras();
    declare(app, command->describe());
    if (isBare) {
        const QString version =
            QStringLiteral("mazestack ") + QCoreApplication::applicationVersion();
        app.set_version_flag("--version", version.toStdString());
        app.footer(overview(commands));
    } else {
        app.name("mazestack " + words.front());
        words.erase(words.begin());
    }

    const auto unknownVerb =
        isBare && !words.empty() ? std::optional(fromNativeName(words.front())) : std::nullopt;
    try {
        std::ranges::reverse(words); // CLI11 takes them from the back
        app.parse(words);
        refuseExtras(app.remaining(), unknownVerb);
        return command;
    } catch (const CLI::Success& request) {
        return std::unexpected(print([&](std::ostream& out) { app.exit(request, out); }));
    } catch (const CLI::ParseError& mistake) {
        return std::unexpected(reportMistake(app, mistake));
    }
}

} // namespace mazestack::cli
