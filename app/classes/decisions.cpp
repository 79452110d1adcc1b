#include "classes/decisions.hpp"

#include "marking/file_names.hpp"

#include <QCryptographicHash>
#include <QFile>
#include <QRegularExpression>

namespace mazestack::classes {
namespace {

namespace fs = std::filesystem;

QString keyOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QByteArray identityOf(const Student& student) {
    return QByteArray::fromStdString(student.name + '/' + student.number);
}

QString keyOf(const Student& student, const FileDigests& files, const QByteArray& subject) {
    return keyOf(identityOf(student)) + u'/' + keyOf(files.current + subject);
}

/// A time or an address in the output differs at each run, and so does the end of a run that was
/// stopped.
QString keyOf(const Student& student, const FileDigests& files, const Result& result) {
    constexpr qsizetype beginning = 200;
    static const QRegularExpression changing(
        R"((?im)\d+[.,]\d{3,}|\d+\.\d+|(@|0x)[0-9a-f]{6,}|\d+ ?([mnµu]?s|\w*sec\w*)\b|\b(time|took|elapsed)\b.*$)");
    const QString output = QString::fromStdString(result.output).remove(changing);
    const QByteArray answer = (result.wasStopped ? output.left(beginning) : output).toUtf8();
    // A student's collected answers may change one at a time.
    return keyOf(student, result.sources ? files : FileDigests(),
                 keyOf(QByteArray::fromStdString(result.question->bytes)).toUtf8() + answer);
}

/// What an editor or a compiler may add when the teacher looks at a submission.
bool isLeftBehind(const fs::path& path) {
    static const QRegularExpression pattern(R"(\A\.|~\z|\.(class|o|pyc|iml)\z|\Aa\.out\z)");
    return isLitter(path) || run::nameOf(path.filename()).contains(pattern);
}

std::set<fs::path> pathsIn(const fs::path& folder, bool (*isLeftOut)(const fs::path&)) {
    std::set<fs::path> paths;
    for (auto at = fs::recursive_directory_iterator(folder);
         at != fs::recursive_directory_iterator(); ++at) {
        if (isLeftOut(at->path())) {
            at.disable_recursion_pending();
        } else {
            paths.insert(at->path());
        }
    }
    return paths;
}

QByteArray digestOf(const std::set<fs::path>& paths, const fs::path& folder) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const fs::path& path : paths) {
        hash.addData(run::nameOf(path.lexically_relative(folder)).toUtf8() + '\0');
        if (QFile file(path); fs::is_regular_file(path) && file.open(QIODevice::ReadOnly)) {
            hash.addData(&file);
        }
    }
    return hash.result();
}

} // namespace

QByteArray FileDigests::of(const fs::path& folder) {
    std::set<fs::path> paths = pathsIn(folder, isLeftBehind);
    std::erase_if(paths, [](const fs::path& path) { return fs::is_directory(path); });
    return digestOf(paths, folder);
}

void FileDigests::addVersion11(const fs::path& folder) {
    constexpr std::size_t mostFolders = 40;
    std::vector folders{folder};
    for (std::size_t at = 0; at < std::min(folders.size(), mostFolders); ++at) {
        const auto nothing = +[](const fs::path&) { return false; };
        for (const auto isLeftOut : {nothing, &isLitter, &isLeftBehind}) {
            if (const QByteArray digest = digestOf(pathsIn(folders[at], isLeftOut), folders[at]);
                !ofVersion11.contains(digest)) {
                ofVersion11 << digest;
            }
        }
        std::ranges::copy_if(fs::directory_iterator(folders[at]), std::back_inserter(folders),
                             [](const fs::directory_entry& one) {
                                 return one.is_directory() && !isLitter(one.path());
                             });
    }
}

bool Decisions::hasSomeOn(const Student& student) const {
    return stored_.childGroups().contains(keyOf(identityOf(student)));
}

/// Version 1.1 tied an overruling to the result's label, which may be another one today. At its
/// first use, such an overruling is tied to the output in its place. One that was about an answer
/// is not used for a run that printed nothing, nor the other way round.
void Decisions::takeOverFromVersion11(const Student& student, const FileDigests& files,
                                      const Result& result) {
    QStringList labels{QString::fromStdString(result.label()), "crashed", "timeout", "memory",
                       "processes"};
    if (QByteArrayView(result.output).trimmed().isEmpty()) {
        labels << "not-run" << "not-built" << "not-unpacked" << "empty";
    } else {
        labels << "undecided" << "right" << "binary";
        for (int mistake = 0; mistake <= static_cast<int>(Mistake::NotShortest); ++mistake) {
            labels << QString::fromUtf8(jsonName(static_cast<Mistake>(mistake)));
        }
    }
    QVariant decided;
    for (const QString& label : labels) {
        for (const QByteArray& digest : files.ofVersion11) {
            const QString key =
                keyOf(identityOf(student) + digest +
                      QByteArray::fromStdString(result.question->bytes) + label.toUtf8());
            if (stored_.contains(key)) {
                decided = decided.isValid() ? decided : stored_.value(key);
                stored_.setValue(keyOf(student, files, result), decided);
                stored_.remove(key);
            }
        }
    }
}

void Decisions::apply(Student& student, const FileDigests& files) {
    for (Mark& mark : student.marks) {
        if (!files.ofVersion11.isEmpty() && mark.result->outcome != Outcome::NotRun) {
            takeOverFromVersion11(student, files, *mark.result);
        }
        if (const QVariant isRight = stored_.value(keyOf(student, files, *mark.result));
            isRight.isValid()) {
            mark = overruled(mark, isRight.toBool() ? Verdict::Right : Verdict::Wrong);
        }
    }
    const QVariant grade = stored_.value(keyOf(student, files, "grade"));
    student.typedGrade = grade.isValid() ? std::optional(grade.toDouble()) : std::nullopt;
    student.comment = stored_.value(keyOf(student, files, "comment")).toString().toStdString();
}

std::optional<run::Launch> Decisions::launchOf(const Student& student,
                                               const FileDigests& files) const {
    const QStringList parts = stored_.value(keyOf(student, files, "launch")).toStringList();
    return parts.isEmpty() ? std::nullopt
                           : std::optional(run::Launch{
                                 {parts[0]}, {parts.value(1)}, parts.value(2), parts.value(3)});
}

bool Decisions::store(const QString& key, const QVariant& value) {
    if (value.isValid()) {
        stored_.setValue(key, value);
    } else {
        stored_.remove(key);
    }
    stored_.sync();
    return stored_.status() == QSettings::NoError;
}

bool Decisions::overrule(const Student& student, const FileDigests& files, const Result& result,
                         std::optional<Verdict> verdict) {
    return store(keyOf(student, files, result),
                 verdict ? QVariant(verdict == Verdict::Right) : QVariant());
}

bool Decisions::storeGradeAndComment(const Student& student, const FileDigests& files) {
    return store(keyOf(student, files, "grade"),
                 student.typedGrade ? QVariant(*student.typedGrade) : QVariant()) &&
           store(keyOf(student, files, "comment"),
                 student.comment.empty() ? QVariant() : QString::fromStdString(student.comment));
}

bool Decisions::storeLaunch(const Student& student, const FileDigests& files,
                            const run::Launch& launch) {
    const QStringList parts{launch.build.text, launch.typedRun(), launch.mazeName, launch.input};
    return store(keyOf(student, files, "launch"),
                 launch.asOptions().isEmpty() ? QVariant() : parts);
}

} // namespace mazestack::classes
