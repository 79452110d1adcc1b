#include "classes/feedback.hpp"

#include "io/read_file.hpp"
#include "marking/file_names.hpp"
#include "run/folders.hpp"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace mazestack::classes {
namespace {

struct FeedbackFiles {
    Q_DECLARE_TR_FUNCTIONS(FeedbackFiles)
};

constexpr auto checksumLine = "<!-- mazestack ";

/// A page ends with its own checksum, which shows whether somebody has edited it.
QByteArray withChecksum(const QByteArray& page) {
    return page + checksumLine + QCryptographicHash::hash(page, QCryptographicHash::Md5).toHex() +
           " -->\n";
}

bool mayReplace(const QString& path) {
    const QByteArray page = QFileInfo(path).isFile() ? contentOf(path) : QByteArray();
    return !QFileInfo(path).isSymLink() &&
           (!QFileInfo(path).isFile() ||
            page == withChecksum(page.left(page.lastIndexOf(checksumLine))));
}

/// One step down from the folder, whatever the name holds.
QString placeOf(const Participant& participant) {
    static const QRegularExpression unsafe(R"([\x00-\x1f/\\:*?"<>|]|\A\.)");
    QString name = participant.name.left(60).replace(unsafe, "-");
    return participant.number.isEmpty() ? name
                                        : name.replace(u'_', u' ') + u'_' + participant.number +
                                              "_assignsubmission_file_/feedback";
}

Saved savePage(const QByteArray& page, const QString& stem, QStringList& notes) {
    QString path = stem + ".html";
    for (int number = 1; !mayReplace(path); ++number) {
        path = stem + "-new" + QString::number(number) + ".html";
    }
    if (path != stem + ".html") {
        notes << FeedbackFiles::tr(
                     "%1.html may hold your own words, so it stays; the new page is %2")
                     .arg(stem, QFileInfo(path).fileName());
    }
    QDir().mkpath(QFileInfo(path).path()); // if it fails, so does the save, which says why
    const Saved saved = saveBytes(withChecksum(page).toStdString(), path);
    return saved ? saved : std::unexpected(path + ": " + saved.error());
}

} // namespace

Saved saveFeedback(const Gradebook& book, const MoodleWorksheet* worksheet, const QString& folder,
                   QStringList& notes, const Progress& progress) {
    auto participants = worksheet != nullptr
                            ? worksheet->participants(book)
                            : std::vector<std::vector<Participant>>(book.students.size());
    QStringList places;
    Saved all;
    for (std::size_t at = 0; at < book.students.size(); ++at) {
        if (progress &&
            !progress(static_cast<double>(at) / static_cast<double>(book.students.size()))) {
            return std::unexpected(FeedbackFiles::tr("cancelled"));
        }
        const Student& student = book.students[at];
        if (participants[at]
                .empty()) { // if the worksheet does not know the number, it may be somebody else's
            participants[at] = {
                {QString::fromStdString(student.name),
                 QString::fromStdString(worksheet != nullptr ? "" : student.number)}};
        }
        try {
            const QByteArray page = feedbackPage(book, student);
            for (const Participant& participant : participants[at]) {
                QString place = placeOf(participant);
                while (places.contains(place, Qt::CaseInsensitive)) {
                    place += u'+';
                }
                places << place;
                const Saved saved = savePage(page, QDir(folder).filePath(place), notes);
                all = all ? saved : all;
            }
        } catch (const std::exception& error) {
            all =
                std::unexpected(QString::fromStdString(student.name) + ": " + run::causeOf(error));
        }
    }
    return all;
}

bool holdsOnlyFeedback(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    const auto isPage = [](const fs::path& one) {
        QFile file(one);
        return one.extension() == ".html" && fs::is_regular_file(one) &&
               file.open(QIODevice::ReadOnly) && isFeedbackPage(file.read(1000));
    };
    bool hasPage = isPage(path);
    std::error_code error;
    for (fs::recursive_directory_iterator at(path, error);
         !error && at != fs::recursive_directory_iterator(); at.increment(error)) {
        if (isPage(at->path())) {
            hasPage = true;
        } else if (!at->is_directory(error) && !isLitter(at->path())) {
            return false;
        }
    }
    return hasPage;
}

} // namespace mazestack::classes
