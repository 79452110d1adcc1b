#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <QStringList>

#include <functional>
#include <optional>

/// The kinds of value that options take, as CLI11 validators: give one to `Option::transform`.
namespace mazestack::cli {

/// Translates a line of the help.
std::string help(const char* english);

/// Refuses what `accept` does not accept. `expected` is such as "a number from 1 to 9".
CLI::Validator valueThat(std::function<bool(std::string& typed)> accept, const QString& expected);
/// Decimal digits. CLI11 alone would read 010 as 8, and -1 as the largest number.
CLI::Validator wholeNumber(std::uint64_t low, std::uint64_t high);
/// One of a few lower-case names, typed in either case. The help lists them.
CLI::Validator oneOf(const QStringList& names);
CLI::Validator algorithmName();
/// Such as "URDL".
CLI::Validator orderLetters();
CLI::Validator notEmpty();
/// The name of a file or a folder to write. Qt can write only those that are in UTF-8.
CLI::Validator outputName();

/// Decimal digits, with no sign.
std::optional<std::uint64_t> parseNumber(QStringView digits);
/// Two numbers around a separator, such as "3,4" or "60x40".
std::optional<std::pair<int, int>> parsePair(const QString& both, QChar separator);

} // namespace mazestack::cli
