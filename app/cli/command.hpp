#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <expected>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace mazestack::cli {

/// In rising order, so that of several the greatest wins.
enum class ExitCode { Yes = 0, No = 1, NotDone = 2 };

/// The error says what was expected, such as "a number from 1 to 9".
using Accepted = std::expected<void, QString>;

/// One thing that may be typed after a command.
struct Argument {
    /// "FILE" for a positional argument; "--json" or "-o,--output" for an option.
    std::string names;
    /// What the help calls an option's value, such as "X,Y". An option with none is a flag.
    std::string value;
    QString help;
    /// Called with each value, or with an empty one for a flag.
    std::function<Accepted(const QString&)> take;
    bool required = false;
    bool repeats = false;
};

Argument flag(std::string names, QString help, bool& given);
/// An option, or with an empty `value` a positional argument, whose text is kept as it is.
Argument text(std::string names, std::string value, QString help, QString& kept);
/// An option whose value is a whole number from `low` to `high`.
Argument number(std::string names, std::string value, QString help, std::uint64_t low,
                std::uint64_t high, std::function<void(std::uint64_t)> keep);
/// An option whose value is one of a few lower-case names, which the help lists.
Argument choice(std::string names, const QString& help, const QStringList& known,
                std::function<void(const QString&)> keep);
/// One or more positional arguments.
Argument several(std::string name, QString help, std::vector<QString>& kept);
Argument required(Argument argument);

/// Decimal digits, with no sign.
std::optional<std::uint64_t> parseNumber(QStringView digits);
/// Two numbers around a separator, such as "3,4", "60x40" or "0:12".
std::optional<std::pair<std::uint64_t, std::uint64_t>> parsePair(QStringView both, QChar separator);

/// The kind of application object that a command needs around it.
enum class Needs {
    Console,  ///< a `QCoreApplication`
    Painting, ///< a `QGuiApplication` with no display
    Nothing,  ///< it makes its own
};

/// Something that the program can be told to do. It describes its arguments as plain data, so that
/// the parser's large headers are compiled only once.
class Command {
public:
    struct Description {
        std::string name;
        QString summary;
        /// These keep what they take in the command, which must outlive them.
        std::vector<Argument> arguments;
    };

    virtual ~Command() = default;

    virtual Description describe() = 0;
    virtual Needs needs() const { return Needs::Console; }
    /// Called once the arguments have been taken.
    virtual ExitCode run() = 0;
};

std::unique_ptr<Command> checkCommand();
std::unique_ptr<Command> convertCommand();
std::unique_ptr<Command> generateCommand();
std::unique_ptr<Command> gradeCommand();
std::unique_ptr<Command> packCommand();
std::unique_ptr<Command> renderCommand();
std::unique_ptr<Command> solveCommand();
std::unique_ptr<Command> traceCommand();

} // namespace mazestack::cli
