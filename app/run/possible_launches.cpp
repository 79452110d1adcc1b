// The source only suggests what to try. Whether a launch works is found by running it.

#include "run/entry_points.hpp"

#include <QDir>
#include <QRegularExpression>

namespace mazestack::run {
namespace {

const QRegularExpression
    readsArguments(R"(\b(args?|arguments)\s*(\[|\.length|\))|\bargv\b|argparse|getopt|\bclick\b)");
const QRegularExpression readsInput(
    R"(System\.in|System\.console|\binput\s*\(|\bstdin\b|\bcin\b|\bscanf|\bgets\s*\(|getchar|fileinput)");

/// The texts between quotation marks.
QStringList literalsIn(const QString& code) {
    static const QRegularExpression literal(R"re("([^"\n]{1,200})"|'([^'\n]{2,200})')re");
    QStringList literals;
    for (const QRegularExpressionMatch& match : literal.globalMatch(code)) {
        literals << match.captured(match.lastCapturedIndex()).replace(R"(\\)", R"(\)");
    }
    literals.removeDuplicates();
    return literals;
}

/// The names under which the program may open its maze. Those of files that it has come first.
QStringList fixedNamesIn(const QString& code, const QStringList& files) {
    static const QRegularExpression dataFile(
        R"(\A[^%{}*?<>|]*\w\.(txt|csv|dat|data|in|maze|mz|map|lab|lay|json)\z)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression sentence(R"(\s.*\s|: |^\s)");
    constexpr qsizetype most = 4;
    QStringList names;
    for (const QString& literal : literalsIn(code)) {
        if ((literal.contains(dataFile) && !literal.contains(sentence)) ||
            files.contains(literal)) {
            names << QDir::cleanPath(literal);
            // The folder's name may be a literal of its own.
            names << files.filter(
                QRegularExpression(u'/' + QRegularExpression::escape(literal) + u'$'));
        }
    }
    names.removeIf([](const QString& name) {
        return !isNameInsideFolder(name) || languageOf(name) != Language::Unknown;
    });
    names.removeDuplicates();
    std::ranges::stable_partition(names, [&](const QString& name) { return files.contains(name); });
    return names.mid(0, most);
}

/// The words that the program may compare with an argument.
QStringList flagsIn(const QString& code) {
    static const QRegularExpression option(R"(\A--?[A-Za-z][\w-]*\z)");
    static const QRegularExpression word(R"(\A[A-Za-z]\w*\z)");
    static const QRegularExpression compares(
        R"(^.*\b(arg\w*\s*(\[|\.equals)|add_argument|choices).*$)",
        QRegularExpression::MultilineOption);
    constexpr qsizetype most = 4;
    QStringList flags = literalsIn(code).filter(option);
    for (const QRegularExpressionMatch& line : compares.globalMatch(code)) {
        flags << literalsIn(line.captured()).filter(word);
    }
    flags.removeDuplicates();
    flags.removeIf([](const QString& flag) {
        return flag == u"-h" || flag.endsWith("help") || flag.startsWith("store_");
    });
    // Some programs solve the maze if they get any second argument.
    static const QRegularExpression countsArguments(
        R"(\b(args\.length|argc|len\((sys\.)?argv\))\s*[=><!])");
    return flags.isEmpty() && code.contains(countsArguments) ? QStringList("--solve")
                                                             : flags.mid(0, most);
}

/// One way in which a program may get its maze.
struct Delivery {
    bool isArgument = false;
    QString mazeName;
    QString input;
    bool typesMaze = false;
};

std::vector<Delivery> deliveriesFor(const QString& code, const QStringList& files,
                                    const Launch& given) {
    const bool isGiven =
        !given.mazeName.isEmpty() || !given.input.isEmpty() || given.run.text.contains("{}");
    const bool mayAddArgument = given.run.isEmpty() && code.contains(readsArguments);
    std::vector<Delivery> all;
    if (mayAddArgument) {
        all.push_back({true, given.mazeName, given.input});
    }
    if (isGiven || !given.run.isEmpty()) {
        all.push_back({false, given.mazeName, given.input});
    }
    if (!given.run.isEmpty() && isGiven) {
        return all;
    }
    if (given.input.isEmpty() && code.contains(readsInput)) {
        all.push_back({false, given.mazeName, R"({}\n)"});
        all.push_back({false, given.mazeName, {}, true});
    }
    for (const QString& name :
         given.mazeName.isEmpty() ? fixedNamesIn(code, files) : QStringList()) {
        all.push_back({false, name, given.input});
    }
    return all;
}

/// With no flag, and then with each flag after the maze and before it.
std::vector<QStringList> argumentsFor(const Delivery& way, const QStringList& flags) {
    const QStringList maze = way.isArgument ? QStringList("{}") : QStringList();
    std::vector<QStringList> all{maze};
    for (const QString& flag : flags) {
        all.push_back(maze + QStringList(flag));
        if (way.isArgument) {
            all.push_back(QStringList(flag) + maze);
        }
    }
    return all;
}

/// The code of an entry point's own file, and then that of the other files in its language. It
/// leaves out the parameters of `main`, which a program has even if it never uses them.
QString codeFor(const EntryPoint& entry, const Sources& sources) {
    static const QRegularExpression parametersOfMain(R"((void|int)\s+main\s*\([^)]*\))");
    QString code = entry.file.isEmpty() ? QString() : codeOf(sources, entry.file);
    for (const auto& [file, text] : sources) {
        if (const QString name = QString::fromStdString(file);
            name != entry.file && languageOf(name) == entry.language) {
            code += codeOf(sources, name);
        }
    }
    return code.remove(parametersOfMain);
}

/// With a given command to run, only the build is looked for, and it may be that none is needed.
std::vector<EntryPoint> entryPointsFor(const Sources& sources, const QStringList& files,
                                       const Launch& given) {
    const QString executable =
        QRegularExpression(R"(\A\./([\w.-]+)(\s|\z))").match(given.run.text).captured(1);
    std::vector<EntryPoint> all =
        entryPointsIn(sources, files, executable.isEmpty() ? "program" : executable);
    if (std::ranges::count(all, given.mainFile, &EntryPoint::file) > 0) {
        std::erase_if(all, [&](const EntryPoint& entry) { return entry.file != given.mainFile; });
    }
    if (!given.run.isEmpty()) {
        const auto named = std::ranges::find_if(all, [&](const EntryPoint& entry) {
            return entry.language == Language::C
                       ? !executable.isEmpty()
                       : given.run.text.contains(QFileInfo(entry.file).completeBaseName());
        });
        all = {named != all.end() ? *named
                                  : EntryPoint{all.empty() ? Language::Unknown : all[0].language}};
        all[0].builds.emplace_back();
    }
    for (EntryPoint& entry : all) {
        entry.builds = given.build.isEmpty() ? entry.builds : std::vector{given.build};
    }
    return all;
}

} // namespace

std::vector<Launch> possibleLaunches(const Sources& sources, const QStringList& files,
                                     const Launch& given) {
    std::multimap<std::size_t, Launch> byRank;
    for (std::size_t entryRank = 0;
         const EntryPoint& entry : entryPointsFor(sources, files, given)) {
        const QString code = codeFor(entry, sources);
        const bool callsMethods = entry.start.contains(driverName);
        const QStringList flags =
            given.run.isEmpty() && !callsMethods ? flagsIn(code) : QStringList();
        std::size_t rank = entryRank++;
        std::vector deliveries = callsMethods && given.run.isEmpty()
                                     ? std::vector{Delivery{true}}
                                     : deliveriesFor(code, files, given);
        deliveries.resize(std::max<std::size_t>(deliveries.size(), 1)); // to show what it prints
        for (const Delivery& way : deliveries) {
            const std::vector<QStringList> arguments = argumentsFor(way, flags);
            for (std::size_t at = 0; at < arguments.size(); ++at) {
                for (const Command& build : entry.builds) {
                    byRank.emplace(rank + (at + 1) / 2,
                                   Launch{.build = build,
                                          .run = given.run.isEmpty()
                                                     ? Command::found(entry.start + arguments[at])
                                                     : given.run,
                                          .mazeName = way.mazeName,
                                          .input = way.input,
                                          .typesMaze = way.typesMaze,
                                          .language = entry.language,
                                          .mainFile = entry.file});
                }
            }
            ++rank;
        }
    }
    std::vector<Launch> launches;
    std::ranges::transform(byRank, std::back_inserter(launches),
                           [](const auto& entry) { return entry.second; });
    return launches;
}

} // namespace mazestack::run
