#include "cli/values.hpp"

#include <mazestack/any_search.hpp>

#include <QCoreApplication>

namespace mazestack::cli {
namespace {

struct Values {
    Q_DECLARE_TR_FUNCTIONS(Values)
};

} // namespace

std::string help(const char* english) {
    return QCoreApplication::translate("help", english).toStdString();
}

CLI::Validator valueThat(std::function<bool(std::string&)> accept, const QString& expected) {
    const auto complaint = [accept = std::move(accept), expected](std::string& typed) {
        const QString found = QString::fromStdString(typed);
        const QString cause =
            found.isEmpty() ? Values::tr("expected %1").arg(expected)
                            : Values::tr("expected %1, but found \"%2\"").arg(expected, found);
        return accept(typed) ? std::string() : cause.toStdString();
    };
    return {complaint, ""};
}

CLI::Validator wholeNumber(std::uint64_t low, std::uint64_t high) {
    const auto accept = [low, high](std::string& typed) {
        const auto number = parseNumber(QString::fromStdString(typed));
        typed = std::to_string(number.value_or(0));
        return number && *number >= low && *number <= high;
    };
    return valueThat(accept, Values::tr("a whole number from %1 to %2").arg(low).arg(high));
}

CLI::Validator oneOf(const QStringList& names) {
    const auto accept = [names](std::string& typed) {
        const QString name = QString::fromStdString(typed).toLower();
        typed = name.toStdString();
        return names.contains(name);
    };
    return valueThat(accept, Values::tr("one of %1").arg(names.join(u", ")))
        .description(' ' + names.join(u'|').toStdString());
}

CLI::Validator algorithmName() {
    QStringList names;
    for (const Algorithm algorithm : allAlgorithms) {
        names << QString::fromUtf8(wordsOf(algorithm).name);
    }
    return oneOf(names);
}

CLI::Validator orderLetters() {
    return valueThat(
        [](const std::string& typed) { return DirectionOrder::parse(typed).has_value(); },
        Values::tr("the letters U, R, D and L, once each"));
}

CLI::Validator notEmpty() {
    return valueThat([](const std::string& typed) { return !typed.empty(); }, Values::tr("a name"));
}

CLI::Validator outputName() {
    const auto accept = [](const std::string& typed) {
        return !typed.empty() && QByteArrayView(typed).isValidUtf8();
    };
    return valueThat(accept, Values::tr("a name in UTF-8"));
}

std::optional<std::uint64_t> parseNumber(QStringView digits) {
    bool valid = false;
    const std::uint64_t value = digits.toULongLong(&valid);
    return valid && digits.trimmed().front().isDigit() ? std::optional(value) : std::nullopt;
}

std::optional<std::pair<int, int>> parsePair(const QString& both, QChar separator) {
    const auto first = parseNumber(both.section(separator, 0, 0));
    const auto second = parseNumber(both.section(separator, 1));
    if (!first || !second) {
        return std::nullopt;
    }
    constexpr std::uint64_t tooLarge = INT_MAX; // for any limit that the caller has
    return std::pair<int, int>(std::min(*first, tooLarge), std::min(*second, tooLarge));
}

} // namespace mazestack::cli
