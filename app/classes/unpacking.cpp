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

/// All the files in a folder, without litter. Those nearest to the top come first.
std::vector<fs::path> filesIn(const fs::path& top) {
    std::vector<fs::path> files;
    std::vector folders{top};
    for (std::size_t at = 0; at < folders.size(); ++at) {
        for (const fs::path& path : contentsOf(folders[at])) {
            (fs::is_directory(path) ? folders : files).push_back(path);
        }
    }
    return files;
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

run::Failure doubtAbout(const fs::path& one, const fs::path& other, const fs::path& top) {
    return run::Failure(
        Unpacking::tr("both %1 and %2 may be the work to mark")
            .arg(nameOf(one.lexically_relative(top)), nameOf(other.lexically_relative(top))));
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
            throw doubtAbout(best, std::next(byFit.begin())->second, top);
        }
        if (fit.first > 0) {
            return best;
        }
    }
    return top;
}

/// Replaces an archive by a new folder with its files, so that they replace no others.
fs::path unpackBeside(const fs::path& archive, Importer& importer) {
    fs::path to = archive.parent_path() / archive.stem();
    while (fs::exists(to)) {
        to += "+";
    }
    importer.unpack(archive, to);
    fs::remove(archive);
    return to;
}

/// Unpacks the archives among a folder's paths, and returns the folder in which to look further.
fs::path unpackArchives(const std::vector<fs::path>& paths, const run::Launch& given,
                        Importer& importer) {
    fs::path folder = paths[0].parent_path();
    if (paths.size() == 1) {
        const run::Scratch aside;
        fs::rename(paths[0], aside.path() / paths[0].filename());
        importer.unpack(aside.path() / paths[0].filename(), folder);
        return folder;
    }
    const bool hasFolder =
        std::ranges::any_of(paths, [](const fs::path& path) { return fs::is_directory(path); });
    std::vector<fs::path> unpacked;
    for (const fs::path& path : paths) {
        if (Importer::isArchive(path)) {
            unpacked.push_back(unpackBeside(path, importer));
        }
    }
    // The files beside one archive are a report or its like, unless a command names them.
    const bool holdsAll =
        unpacked.size() == 1 && !hasFolder &&
        filesNamedIn(given.build.text + u' ' + given.run.text, folder, false) == 0;
    return holdsAll ? unpacked[0] : folder;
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
        if (std::ranges::any_of(paths, isSource) ||
            std::ranges::none_of(paths, Importer::isArchive)) {
            break;
        }
        if (++depth > deepestArchive) {
            throw run::Failure(
                Unpacking::tr("its archives are more than %1 deep").arg(deepestArchive));
        }
        top = unpackArchives(paths, given, importer);
    }
    // A compiler that is given every *.java would choke on macOS's ._Maze.java.
    for (const fs::path& path : std::vector<fs::path>(fs::recursive_directory_iterator(top), {})) {
        if (path.filename() == "__MACOSX" || nameOf(path.filename()).startsWith("._")) {
            fs::remove_all(path);
        }
    }
    return folderFor(top, given);
}

fs::path unpackAnswers(const fs::path& copy,
                       const std::function<bool(const fs::path&)>& hasAnswers) {
    Importer importer;
    for (std::vector level{copy}; !level.empty();) {
        std::vector<fs::path> found;
        std::ranges::copy_if(level, std::back_inserter(found), hasAnswers);
        if (found.size() > 1) {
            throw doubtAbout(found[0], found[1], copy);
        }
        if (found.size() == 1) {
            return found[0];
        }
        for (const fs::path& folder : std::exchange(level, {})) {
            for (const fs::path& path : contentsOf(folder)) {
                if (Importer::isArchive(path)) {
                    level.push_back(unpackBeside(path, importer));
                } else if (fs::is_directory(path)) {
                    level.push_back(path);
                }
            }
        }
    }
    return copy;
}

void addStarterFiles(const fs::path& starter, const fs::path& program) {
    const std::vector own = filesIn(program);
    const std::vector given = filesIn(starter);
    const auto isCode = [&](const fs::path& file) {
        return isSource(file) ||
               (!isDocument(file) &&
                std::ranges::count(given, file.extension(), &fs::path::extension) > 0);
    };
    const auto code = std::ranges::find_if(own, isCode);
    if (code == own.end()) {
        return; // the course's own files must earn nobody a grade
    }
    const auto ownVersionOf = [&](const fs::path& file) {
        return std::ranges::find(own, file.filename(), &fs::path::filename);
    };
    // A source that both have shows which two folders are the same.
    const auto shared = std::ranges::find_if(given, [&](const fs::path& file) {
        return isCode(file) && ownVersionOf(file) != own.end();
    });
    const fs::path theirs = shared == given.end() ? starter : shared->parent_path();
    const fs::path beside = (shared == given.end() ? code : ownVersionOf(*shared))->parent_path();
    Importer importer;
    for (const fs::path& file : given) {
        if (ownVersionOf(file) == own.end()) {
            const fs::path to = file.parent_path() == theirs && isCode(file)
                                    ? beside / file.filename()
                                    : program / file.lexically_relative(starter);
            fs::create_directories(to.parent_path());
            importer.copy(file, to, Importer::Links::Follow);
        }
    }
}

} // namespace mazestack::classes
