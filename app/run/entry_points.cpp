#include "run/entry_points.hpp"

#include <QDir>
#include <QRegularExpression>

namespace mazestack::run {
namespace {

constexpr auto eachLine = QRegularExpression::MultilineOption;

QString folderOf(const QString& file) {
    return QFileInfo(file).path();
}

/// No tool must take a student's file name for an option.
QString asArgument(const QString& file) {
    return file.front().isLetterOrNumber() || file == u'.' ? file : "./" + file;
}

QStringList filesIn(const Sources& sources, Language language) {
    QStringList files;
    for (const auto& [file, text] : sources) {
        if (languageOf(QString::fromStdString(file)) == language) {
            files << QString::fromStdString(file);
        }
    }
    return files;
}

/// The command names each file. Its text says `*.java` where that stands for the same files.
Command compiling(const QStringList& tool, const QStringList& chosen, const QStringList& allFiles,
                  const QStringList& last = {}) {
    QStringList words;
    QStringList typed;
    for (const QString& file : chosen) {
        const QFileInfo info(file);
        const auto isLeftOut = [&](const QString& other) {
            return folderOf(other) == info.path() && QFileInfo(other).suffix() == info.suffix() &&
                   !chosen.contains(other);
        };
        const QString folder =
            info.path() == u'.' ? QString() : Command::found({asArgument(info.path())}).text + u'/';
        words << asArgument(file);
        typed << (std::ranges::any_of(allFiles, isLeftOut) ? Command::found({words.back()}).text
                                                           : folder + "*." + info.suffix());
    }
    typed.removeDuplicates();
    return {(QStringList(Command::found(tool).text) + typed + last).join(u' '),
            tool + words + last};
}

QString packageOf(const QString& code) {
    static const QRegularExpression declaration(R"(^\s*package\s+([\w.]+)\s*;)", eachLine);
    return declaration.match(code).captured(1);
}

/// The folder in which a Java file's package begins.
QString packageRootOf(const Sources& sources, const QString& file) {
    const QString packageFolder = packageOf(codeOf(sources, file)).replace(u'.', u'/');
    const QString folder = folderOf(file);
    return QString(u'/' + folder).endsWith(u'/' + packageFolder)
               ? QDir::cleanPath("./" + folder.chopped(packageFolder.size()))
               : folder;
}

/// The outermost class that holds `main`. It need not have the name of its file.
QString classWithMain(const QString& code, const QString& file) {
    static const QRegularExpression token(
        R"re(//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'\\?.'|[{}]|\bclass\s+(\w+)|\bvoid\s+main\b)re",
        QRegularExpression::UseUnicodePropertiesOption);
    QString name;
    int depth = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(code)) {
        if (match.captured().startsWith("void") && depth == 1 && !name.isEmpty()) {
            return name;
        }
        name = depth == 0 && match.hasCaptured(1) ? match.captured(1) : name;
        depth += match.captured() == u'{' ? 1 : match.captured() == u'}' ? -1 : 0;
    }
    return QFileInfo(file).completeBaseName();
}

EntryPoint javaEntryPoint(const Sources& sources, const QStringList& files, const QString& file,
                          bool callsMethods) {
    static const QRegularExpression needsMore(
        R"(import\s+(static\s+)?(org\.junit|junit|javafx)|^\s*module\s)", eachLine);
    const QString root = packageRootOf(sources, file);
    QStringList together = filesIn(sources, Language::Java);
    together.removeIf([&](const QString& other) {
        return packageRootOf(sources, other) != root || codeOf(sources, other).contains(needsMore);
    });
    const QStringList driver =
        callsMethods ? QStringList(QString(driverName) + ".java") : QStringList();
    // A course may give a class, such as its stack, only as a class file or in a jar.
    QStringList path = QStringList{".", root} + files.filter(QRegularExpression(R"(\.jar$)"));
    path.removeDuplicates();
    const QStringList classPath =
        path.size() > 1 ? QStringList{"-cp", path.join(QDir::listSeparator())} : QStringList();
    const QString package = packageOf(codeOf(sources, file));
    const QStringList javac =
        QStringList("javac") +
        (root == u'.' && package.isEmpty() ? QStringList() : QStringList{"-d", "."}) + classPath;
    const QString name =
        (package.isEmpty() ? "" : package + u'.') +
        (callsMethods
             ? QFileInfo(file).completeBaseName()
             : classWithMain(QString::fromStdString(sources.at(file.toStdString())), file));
    // If another file does not compile, the compiler can still find those that this one needs.
    return {Language::Java,
            file,
            {compiling(javac, together + driver, files),
             compiling(javac, QStringList(file) + driver, files)},
            QStringList("java") + classPath +
                (callsMethods ? QStringList{driverName, name} : QStringList(name))};
}

void addJava(const Sources& sources, const QStringList& files, std::vector<EntryPoint>& found) {
    static const QRegularExpression hasMain(R"(\bvoid\s+main\s*\()");
    static const QRegularExpression className(R"(\A[\p{L}_$][\p{L}\p{N}_$]*\z)");
    for (const QString& file : filesIn(sources, Language::Java)) {
        if (!QFileInfo(file).completeBaseName().contains(className)) {
            continue;
        }
        if (file == fileWithPathMethods(sources)) {
            found.insert(found.begin(), javaEntryPoint(sources, files, file, true));
        }
        if (codeOf(sources, file).contains(hasMain)) {
            found.push_back(javaEntryPoint(sources, files, file, false));
        }
    }
}

void addPython(const Sources& sources, std::vector<EntryPoint>& found) {
    const QStringList scripts = filesIn(sources, Language::Python);
    for (const QString& file : scripts) {
        const QString name = QFileInfo(file).completeBaseName();
        const QRegularExpression import(
            R"(^\s*(import|from)\s.*\b)" + QRegularExpression::escape(name) + R"(\b)", eachLine);
        const auto importsIt = [&](const QString& other) {
            return other != file && !other.contains("test", Qt::CaseInsensitive) &&
                   codeOf(sources, other).contains(import);
        };
        if (name != u"setup" && name != u"__init__" &&
            (codeOf(sources, file).contains("__main__") ||
             std::ranges::none_of(scripts, importsIt))) {
            found.push_back({Language::Python,
                             file,
                             {Command{}},
                             {Languages::installed().python, asArgument(file)}});
        }
    }
}

void addC(const Sources& sources, const QStringList& files, const QString& executable,
          std::vector<EntryPoint>& found) {
    static const QRegularExpression hasMain(R"(^\s*(int|void|auto)?\s*main\s*\()", eachLine);
    static const QRegularExpression isHeader(R"(\.h(pp)?$)");
    const QStringList all = filesIn(sources, Language::C);
    QStringList includes;
    QStringList helpers;
    for (const QString& file : all) {
        if (file.contains(isHeader) && folderOf(file) != u'.') {
            includes << "-I" + folderOf(file);
        } else if (!file.contains(isHeader) && !codeOf(sources, file).contains(hasMain)) {
            helpers << file;
        }
    }
    includes.removeDuplicates();
    for (const QString& file : all) {
        if (!file.contains(isHeader) && !helpers.contains(file)) {
            const QStringList compiler =
                QStringList{file.endsWith(".c") ? "gcc" : "g++", "-o", executable} + includes;
            found.push_back({Language::C,
                             file,
                             {compiling(compiler, QStringList(file) + helpers, files, {"-lm"}),
                              compiling(compiler, {file}, files, {"-lm"})},
                             {"./" + executable}});
        }
    }
}

} // namespace

QString codeOf(const Sources& sources, const QString& file) {
    static const QRegularExpression comment(R"(^[ \t]*(//|#(?!\s*define)|/?\*\s).*)", eachLine);
    return QString::fromStdString(sources.at(file.toStdString())).remove(comment);
}

QString fileWithPathMethods(const Sources& sources) {
    static const QRegularExpression methods(
        R"((?s)^(?=.*boolean\s+isPath\s*\(\s*int)(?=.*[\]>]\s+path\s*\(\s*int))");
    const QStringList files = filesIn(sources, Language::Java);
    const auto found = std::ranges::find_if(
        files, [&](const QString& file) { return codeOf(sources, file).contains(methods); });
    return found == files.end() ? QString() : *found;
}

std::vector<EntryPoint> entryPointsIn(const Sources& sources, const QStringList& files,
                                      const QString& executable) {
    constexpr std::size_t most = 6;
    std::vector<EntryPoint> found;
    addJava(sources, files, found);
    addPython(sources, found);
    addC(sources, files, executable, found);
    static const QRegularExpression aboutMazes("maze|lab[eiy]rint|solve|迷宫|미로",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression asideFromSolving("test|gen|demo|gui|old|backup",
                                                     QRegularExpression::CaseInsensitiveOption);
    std::ranges::stable_sort(found, {}, [&](const EntryPoint& one) {
        return std::tuple(!codeOf(sources, one.file).contains(aboutMazes),
                          one.file.contains(asideFromSolving), one.file.count(u'/'));
    });
    found.resize(std::min(found.size(), most));
    return found;
}

} // namespace mazestack::run
