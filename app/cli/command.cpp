#include "cli/command.hpp"

namespace mazestack::cli {
namespace {

struct Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

} // namespace

Argument flag(std::string names, QString help, bool& given) {
    return {std::move(names), "", std::move(help), [&given](const QString&) {
                given = true;
                return Accepted();
            }};
}

Argument text(std::string names, std::string value, QString help, QString& kept) {
    return {std::move(names), std::move(value), std::move(help), [&kept](const QString& typed) {
                kept = typed;
                return typed.isEmpty() ? std::unexpected(Commands::tr("a name")) : Accepted();
            }};
}

Argument number(std::string names, std::string value, QString help, std::uint64_t low,
                std::uint64_t high, std::function<void(std::uint64_t)> keep) {
    const auto take = [low, high, keep = std::move(keep)](const QString& typed) -> Accepted {
        const auto parsed = parseNumber(typed);
        if (!parsed || *parsed < low || *parsed > high) {
            return std::unexpected(Commands::tr("a whole number from %1 to %2").arg(low).arg(high));
        }
        keep(*parsed);
        return {};
    };
    return {std::move(names), std::move(value), std::move(help), take};
}

Argument choice(std::string names, const QString& help, const QStringList& known,
                std::function<void(const QString&)> keep) {
    const QString list = known.join(u", ");
    const auto take = [known, list, keep = std::move(keep)](const QString& typed) -> Accepted {
        if (!known.contains(typed.toLower())) {
            return std::unexpected(Commands::tr("one of %1").arg(list));
        }
        keep(typed.toLower());
        return {};
    };
    return {std::move(names), "NAME", QStringLiteral("%1:\n%2").arg(help, list), take};
}

Argument several(std::string name, QString help, std::vector<QString>& kept) {
    const auto take = [&kept](const QString& typed) {
        kept.push_back(typed);
        return Accepted();
    };
    return {.names = std::move(name),
            .help = std::move(help),
            .take = take,
            .required = true,
            .repeats = true};
}

Argument required(Argument argument) {
    argument.required = true;
    return argument;
}

std::optional<std::uint64_t> parseNumber(QStringView digits) {
    bool valid = false;
    const std::uint64_t value = digits.toULongLong(&valid);
    return valid && digits.trimmed().front().isDigit() ? std::optional(value) : std::nullopt;
}

std::optional<std::pair<std::uint64_t, std::uint64_t>> parsePair(QStringView both,
                                                                 QChar separator) {
    const qsizetype middle = both.indexOf(separator, 0, Qt::CaseInsensitive);
    if (middle < 0) {
        return std::nullopt;
    }
    const auto first = parseNumber(both.first(middle));
    const auto second = parseNumber(both.sliced(middle + 1));
    return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

} // namespace mazestack::cli
