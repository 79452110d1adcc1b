#include "classes/submissions.hpp"

#include "classes/feedback.hpp"
#include "io/file_name.hpp"
#include "marking/file_names.hpp"
#include "run/languages.hpp"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace mazestack::classes {
namespace {

using run::Importer;
using run::nameOf;

struct Submissions {
    Q_DECLARE_TR_FUNCTIONS(Submissions)
};

/// Its groups are the name, the number, the kind of submission, and the file of a flat download.
QRegularExpressionMatch moodleNameOf(const fs::path& path) {
    static const QRegularExpression pattern(
        R"((?s)\A(.*?)_(?:(\d*)_)?assignsubmission_([a-z]+)(?:_(.*))?\z)");
    return pattern.match(nameOf(path.filename()));
}

/// Its groups are the name, the student's number, and the file.
QRegularExpressionMatch canvasNameOf(const fs::path& path) {
    static const QRegularExpression pattern(R"((?s)\A(.+?)_(?:LATE_|late_)?(\d+)_\d+_(.+)\z)");
    return pattern.match(fs::is_regular_file(path) ? nameOf(path.filename()) : QString());
}

/// Canvas turns Maze.java into Maze-1.java when it is handed in again. The name of a sample maze
/// may well end like that, so another file loses its count only if it then answers a maze.
QString withoutCanvasCount(const QString& file, const QStringList& mazes) {
    static const QRegularExpression count(R"(-\d+(?=\.\w+\z))");
    const auto isKnown = [&](const QString& name) {
        return mazes.contains(QFileInfo(name).completeBaseName(), Qt::CaseInsensitive);
    };
    const bool isSource = run::languageOf(file) != run::Language::Unknown;
    QString plain = file;
    while (plain.contains(count) && (isSource || !isKnown(plain))) {
        plain.remove(count);
    }
    return isSource || isKnown(plain) ? plain : file;
}

/// Two archives such as hw_5_1001_a.zip and hw_5_1002_b.zip may come from two people.
bool isFromCanvas(const fs::path& path, const std::vector<fs::path>& all) {
    const auto canvas = canvasNameOf(path);
    const QString owner = canvas.captured().left(canvas.capturedEnd(2) + 1);
    const auto isOwnersArchive = [&](const fs::path& other) {
        return Importer::isArchive(other) && nameOf(other.filename()).startsWith(owner);
    };
    return canvas.hasMatch() &&
           (!Importer::isArchive(path) || std::ranges::count_if(all, isOwnersArchive) == 1);
}

/// What a folder holds or, if the whole class is in a wrapper, what that does.
std::vector<fs::path> classIn(const fs::path& folder, bool wasZipped) {
    std::vector<fs::path> paths = contentsOf(folder);
    if (paths.size() != 1 || !fs::is_directory(paths[0]) || moodleNameOf(paths[0]).hasMatch()) {
        return paths;
    }
    const auto isSubmission = [&](const fs::path& path) {
        return moodleNameOf(path).hasMatch() || canvasNameOf(path).hasMatch() ||
               (wasZipped && (fs::is_directory(path) || Importer::isArchive(path)));
    };
    const auto isOwnFile = [&](const fs::path& path) {
        return !isSubmission(path) && !isDocument(path);
    };
    const std::vector<fs::path> inner = contentsOf(paths[0]);
    return std::ranges::any_of(inner, isSubmission) && std::ranges::none_of(inner, isOwnFile)
               ? inner
               : paths;
}

/// Under each name, and the number that tells two people of that name apart.
using ByName = std::map<std::pair<QString, QString>, Submission>;

/// The name of the student who handed in a folder or an archive. Nobody else has it yet.
QString freeNameFor(const fs::path& path, const ByName& taken) {
    QString name = nameOf(path.stem()).remove(QRegularExpression(R"(\.tar$)"));
    if (fs::is_directory(path) || taken.contains({name, {}})) {
        name = nameOf(path.filename());
    }
    while (taken.contains({name, {}})) {
        name += u'+';
    }
    return name;
}

} // namespace

std::vector<fs::path> contentsOf(const fs::path& folder) {
    std::vector<fs::path> paths(fs::directory_iterator(folder), {});
    std::erase_if(paths, isLitter);
    std::ranges::sort(paths);
    return paths;
}

bool isDocument(const fs::path& path) {
    static const QStringList endings{".pdf", ".doc", ".docx", ".odt", ".rtf",
                                     ".md",  ".txt", ".png",  ".jpg"};
    const QString name = nameOf(path.filename());
    return name.startsWith(u'.') || name.startsWith("readme", Qt::CaseInsensitive) ||
           (name != u"CMakeLists.txt" &&
            endings.contains(nameOf(path.extension()), Qt::CaseInsensitive));
}

std::vector<Submission> submissionsIn(const fs::path& folder, bool wasZipped,
                                      const QStringList& mazes, std::vector<std::string>& notes) {
    ByName found;
    const auto add = [&](const QString& name, const QString& number, const fs::path& path,
                         const QString& place) -> Submission& {
        Submission& submission = found[{name, number}];
        submission.parts.push_back({path, place == u".." ? fs::path() : FileName(place).path});
        return submission;
    };
    const std::vector<fs::path> paths = classIn(folder, wasZipped);
    for (const fs::path& path : paths) {
        const QString name = nameOf(path.filename());
        const auto moodle = moodleNameOf(path);
        const auto canvas = canvasNameOf(path);
        if (holdsOnlyFeedback(path)) {
            continue;
        }
        if (moodle.captured(3) == u"file") {
            add(moodle.captured(1), moodle.captured(2), path, moodle.captured(4)).number =
                moodle.captured(2);
        } else if (!moodle.hasMatch() && isFromCanvas(path, paths)) {
            add(canvas.captured(1), canvas.captured(2), path,
                withoutCanvasCount(canvas.captured(3), mazes));
        } else if (moodle.hasMatch() || !(fs::is_directory(path) || Importer::isArchive(path))) {
            notes.push_back(
                Submissions::tr("%1: not taken for a submission").arg(name).toStdString());
        } else {
            add(freeNameFor(path, found), {}, path, fs::is_directory(path) ? QString() : name);
        }
    }
    std::vector<Submission> all;
    for (const auto& [key, submission] : found) {
        const bool isShared = std::ranges::count(found, key.first, [](const auto& entry) {
                                  return entry.first.first;
                              }) > 1;
        all.push_back(submission);
        all.back().name = isShared && key.second != submission.number
                              ? key.first + " (" + key.second + u')'
                              : key.first;
    }
    return all;
}

} // namespace mazestack::classes
