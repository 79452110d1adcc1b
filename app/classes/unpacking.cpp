#include "classes/unpacking.hpp"

#include "io/file_name.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace mazestack::classes {
namespace {

using run::Importer;
using run::nameOf;

struct Unpacking {
    Q_DECLARE_TR_FUNCTIONS(Unpacking)
};

bool isSource(const fs::path& path) {
    return run::languageOf(nameOf(path.filename())) != run::Language::Unknown;
}

/// Whether a command has a path or a package that begins with this folder.
bool isNamedIn(const run::Launch& given, const fs::path& folder) {
    const QString name = QRegularExpression::escape(nameOf(folder.filename()));
    const QString pattern =
        R"((^|[\s"'=:]|\./)%1(/|\\|\.[A-Z])|(cd|-C|-cp|-classpath|-m) %1(\s|;|&|$))";
    return QString(given.build.text + u'\n' + given.run.text)
        .contains(QRegularExpression(pattern.arg(name)));
}

/// How many words of a command find a file in a folder, as *.java or src/maze.py can; or with
/// `lackEnding`, as Maze finds Maze.java.
int filesNamedIn(const QString& command, const fs::path& folder, bool lackEnding) {
    static const QRegularExpression between(R"([\s"';&|<>()]+)");
    const auto findsFile = [&](const QString& word) {
        const QFileInfo named(QDir(nameOf(folder)), word);
        const QString pattern = named.fileName() + (lackEnding ? ".*" : "");
        return named.suffix().isEmpty() == lackEnding && QDir::isRelativePath(word) &&
               !word.contains("..") && !isDocument(FileName(word).path) &&
               !named.dir().entryList({pattern}, QDir::Files).isEmpty();
    };
    return static_cast<int>(
        std::ranges::count_if(command.split(between, Qt::SkipEmptyParts), findsFile));
}

/// The folder nearest to the top that has files which the first command names, as an IDE's
/// `src` does; `top` if there is none.
fs::path folderFor(const fs::path& top, const run::Launch& given) {
    const QString& first = given.build.isEmpty() ? given.run.text : given.build.text;
    for (std::vector level{top}; !level.empty();) {
        std::multimap<std::pair<int, int>, fs::path, std::greater<>> byFit;
        for (const fs::path& folder : std::exchange(level, {})) {
            byFit.emplace(std::pair(filesNamedIn(first, folder, false),
                                    filesNamedIn(given.run.text, folder, true)),
                          folder);
            std::ranges::copy_if(
                contentsOf(folder), std::back_inserter(level), [&](const fs::path& path) {
                    return fs::is_directory(path) && !isDocument(path) && !isNamedIn(given, path);
                });
        }
        const auto& [fit, best] = *byFit.begin();
        if (fit.first > 0 && byFit.count(fit) > 1) {
            throw std::runtime_error(
                Unpacking::tr("both %1 and %2 may hold the program")
                    .arg(nameOf(best.lexically_relative(top)),
                         nameOf(std::next(byFit.begin())->second.lexically_relative(top)))
                    .toStdString());
        }
        if (fit.first > 0) {
            return best;
        }
    }
    return top;
}

/// An archive gets a folder of its own if anything but documents lies beside it. It may be an older
/// version of the program, and must not replace the files that are there.
void unpackBeside(const fs::path& archive, bool isAlone, Importer& importer) {
    const run::Scratch aside;
    const fs::path moved = aside.path() / archive.filename();
    fs::path to = isAlone ? archive.parent_path() : archive.parent_path() / archive.stem();
    while (!isAlone && fs::exists(to)) {
        to += "+";
    }
    fs::rename(archive, moved);
    importer.unpack(moved, to);
}

} // namespace

void copySubmission(const Submission& submission, const fs::path& to) {
    Importer importer;
    fs::create_directories(to);
    for (const auto& [path, place] : submission.parts) {
        if (!place.empty() && fs::exists(to / place)) {
            throw run::Failure(Unpacking::tr("it has two versions of %1").arg(nameOf(place)));
        }
        importer.copy(path, to / place, Importer::Links::LeaveOut);
    }
}

fs::path unpackProgram(const fs::path& copy, const run::Launch& given) {
    constexpr int deepestArchive = 3;
    Importer importer;
    fs::path top = copy;
    for (int depth = 0;;) {
        std::vector<fs::path> paths = contentsOf(top);
        // Where the launch is looked for, a text beside a folder may be the program's sample maze.
        const bool mayHaveSample =
            given.run.isEmpty() && std::ranges::count(paths, ".txt", &fs::path::extension) > 0;
        std::erase_if(paths, isDocument);
        if (paths.size() == 1 && fs::is_directory(paths[0]) && !isNamedIn(given, paths[0]) &&
            !mayHaveSample) {
            top = paths[0];
            continue;
        }
        const bool isAlone = paths.size() == 1;
        if (std::ranges::any_of(paths, isSource) ||
            std::ranges::none_of(paths, Importer::isArchive)) {
            break;
        }
        if (++depth > deepestArchive) {
            throw run::Failure(
                Unpacking::tr("its archives are more than %1 deep").arg(deepestArchive));
        }
        for (const fs::path& path : paths) {
            Importer::isArchive(path) ? unpackBeside(path, isAlone, importer) : void();
        }
    }
    // A compiler that is given every *.java would choke on macOS's ._Maze.java.
    for (const fs::path& path : std::vector<fs::path>(fs::recursive_directory_iterator(top), {})) {
        if (path.filename() == "__MACOSX" || nameOf(path.filename()).startsWith("._")) {
            fs::remove_all(path);
        }
    }
    return folderFor(top, given);
}

void addStarterFiles(const fs::path& starter, const fs::path& program) {
    const std::vector<fs::path> own(fs::recursive_directory_iterator(program), {});
    const auto depthOf = [](const fs::path& path) {
        return std::pair(!isSource(path), std::distance(path.begin(), path.end()));
    };
    const auto nearest = std::ranges::min_element(own, {}, depthOf);
    if (nearest == own.end() || !isSource(*nearest)) {
        return; // the course's own files must earn nobody a grade
    }
    Importer importer;
    for (const fs::path& path : contentsOf(starter)) {
        const auto same = std::ranges::find(own, path.filename(), &fs::path::filename);
        const bool liesAtTop = fs::is_directory(path) && same == own.end();
        importer.copy(path,
                      same != own.end()
                          ? *same
                          : (liesAtTop ? program : nearest->parent_path()) / path.filename(),
                      Importer::Links::Follow);
    }
}

} // namespace mazestack::classes
