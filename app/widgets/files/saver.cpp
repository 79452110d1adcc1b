#include "widgets/files/saver.hpp"

#include "io/open_maze.hpp"
#include "io/progress.hpp"
#include "widgets/dialogs/file_dialogs.hpp"
#include "widgets/dialogs/messages.hpp"

#include <QDir>
#include <QScopeGuard>

namespace mazestack {
namespace {

QString fromUtf8(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

/// A format's other extensions, such as "jpg" and "csv", promise what its writer does not make.
bool canBeWrittenAs(std::string_view name, const QString& path) {
    const auto format = std::ranges::find(formats(), name, &Format::name);
    const std::string extension = QFileInfo(path).suffix().toLower().toStdString();
    return format != formats().end() && format->writable &&
           std::count(format->extensions.begin() + 1, format->extensions.end(), extension) == 0;
}

} // namespace

Saver::Saver(Document& document, Loader& loader, QWidget& window)
    : document_(document), loader_(loader), window_(window),
      recovery_(document, Recovery::usualFolder()) {
    connect(&recovery_, &Recovery::failed, this, [this](const QString& why) {
        emit remarked(tr("No safety copy of your edits could be kept: %1").arg(why));
    });
}

bool Saver::prepare(const std::function<void(const Progress&)>& work) {
    return Messages::waitFor(&window_, tr("Preparing to save…"), document_, work);
}

bool Saver::save() {
    MazeSource source = document_.source();
    if (source.path.isEmpty()) {
        return saveAs();
    }
    loader_.setSaving(true);
    const auto afterwards = qScopeGuard([this] { loader_.setSaving(false); });
    FileOnDisk file;
    bool holdsThisMaze = false;
    if (!prepare([&](const Progress& progress) {
            file = inspectFile(source.path, source.options, progress);
            holdsThisMaze = file.spelling && file.spelling->reading().maze == document_.maze();
        })) {
        return false;
    }
    if (!file.fingerprint) {
        return saveAs();
    }
    if (!document_.isUnchanged()) {
        if (!holdsThisMaze) {
            return saveOver(file);
        }
        source.fingerprint = file.fingerprint;
        document_.markSaved(source, document_.reading().format, true);
    }
    emit remarked(tr("There are no edits to save."));
    return true;
}

bool Saver::saveOver(const FileOnDisk& file) {
    const MazeSource source = document_.source();
    const std::string format = document_.reading().format;
    std::expected<WrittenMaze, std::string> written = std::unexpected("");
    if (file.loss.isEmpty() && file.spelling->reading().format == format &&
        !prepare([&](const Progress& progress) {
            written = writeEdited(document_.maze(), *file.spelling, progress);
        })) {
        return false;
    }
    QString headline;
    QString loss = file.loss;
    if (loss.isEmpty()) {
        loss = written ? Messages::sentences(written->losses).join(u'\n')
                       : Messages::sentence(fromUtf8(written.error()));
    }
    if (file.fingerprint != source.fingerprint) {
        headline = source.fingerprint ? tr("“%1” has changed since it was opened")
                                      : tr("“%1” may have changed since it was opened");
        loss = tr("Replacing it would lose the version that is on disk now.") +
               (written && !loss.isEmpty() ? u'\n' + loss : QString());
    } else if (written && !loss.isEmpty()) {
        headline = tr("“%1” cannot keep everything as it is written");
    } else if (!written) {
        headline = tr("Saving would change more of “%1” than your edits");
    }
    if (!headline.isEmpty()) {
        QStringList answers{tr("Save &As…")};
        if (written || canBeWrittenAs(format, source.path)) {
            answers << tr("&Replace the File");
        }
        const auto answer = Messages::ask(&window_, headline.arg(source.name), loss, answers);
        if (answer != 1) {
            return answer == 0 && saveAs();
        }
    }
    return written ? writeLike(source.path, *file.spelling, *written, file.fingerprint)
                   : write(source.path, format, file.fingerprint);
}

bool Saver::saveAs() {
    const std::string_view usual = *formatForExtension("txt", document_.maze().model());
    std::vector<std::string> names;
    QList<FileDialogs::Kind> kinds;
    for (const Format& format : formats()) {
        if (format.writable) {
            const qsizetype place = format.name == usual ? 0 : kinds.size();
            names.emplace(names.begin() + place, format.name);
            kinds.insert(place,
                         {fromUtf8(format.description), fromUtf8(format.extensions.front())});
        }
    }
    const MazeSource& source = document_.source();
    const QString name =
        QFile::exists(source.path) ? tr("%1-edited").arg(source.baseName()) : source.baseName();
    loader_.setSaving(true);
    const auto afterwards = qScopeGuard([this] { loader_.setSaving(false); });
    FileOnDisk own;
    std::optional<WrittenMaze> written;
    if (!source.path.isEmpty() && !prepare([&](const Progress& progress) {
            own = inspectFile(source.path, source.options, partOf(progress, 0, 0.5));
            // Its spelling is offered if the plain formats lack it, and it holds all of the maze.
            if (own.loss.isEmpty() && own.fingerprint == source.fingerprint &&
                !lossOfSpelling(*own.spelling).isEmpty()) {
                auto whole =
                    own.spelling->write(document_.maze(), servicesWith(partOf(progress, 0.5, 1)));
                written = whole && whole->losses.empty() ? std::optional(std::move(*whole))
                                                         : std::nullopt;
            }
        })) {
        return false;
    }
    if (written) {
        const QString extension = QFileInfo(source.path).suffix();
        names.emplace(names.begin());
        kinds.prepend({tr("like the original"), extension.isEmpty() ? "txt" : extension});
    }
    const auto file = FileDialogs::toSave(&window_, tr("Save the Maze"), name, kinds);
    if (file && written && file->kind == 0) {
        return writeLike(file->path, *own.spelling, *written);
    }
    return file && write(file->path, names[static_cast<std::size_t>(file->kind)]);
}

bool Saver::writeLike(const QString& path, const Spelling& spelling, const WrittenMaze& written,
                      std::optional<Fingerprint> replaced) {
    MazeSource saved = MazeSource::file(path, written.needsOptions ? spelling.options()
                                                                   : document_.source().options);
    saved.options.start.reset();
    saved.options.finishes.clear();
    if (!Messages::save(&window_, path, document_, [&](const Progress&) {
            saved.fingerprint = Fingerprint::of(written.bytes);
            return saveBytes(written.bytes, path, replaced);
        })) {
        return false;
    }
    document_.markSaved(saved, spelling.reading().format, written.isWhole);
    emit remarked(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

bool Saver::write(const QString& path, const std::string& format,
                  std::optional<Fingerprint> replaced) {
    const std::optional<bool> isWhole = agreeOnLosses(format);
    MazeSource written = MazeSource::file(path);
    if (!isWhole || !Messages::save(&window_, path, document_, [&](const Progress& progress) {
            const Saved saved = saveMaze(document_.maze(), path, format, progress, replaced);
            written.fingerprint = saved ? fingerprintOfFile(path) : std::nullopt;
            return saved;
        })) {
        return false;
    }
    document_.markSaved(written, format, *isWhole);
    emit remarked(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

std::optional<bool> Saver::agreeOnLosses(const std::string& format) {
    std::expected<std::vector<std::string>, std::string> losses;
    auto better = formats().end();
    if (!prepare([&](const Progress&) {
            losses = lossesIn(format, document_.maze());
            if (losses && !losses->empty()) {
                better = std::ranges::find_if(formats(), [&](const Format& other) {
                    return other.name != format &&
                           lossesIn(other.name, document_.maze()) == std::vector<std::string>{};
                });
            }
        })) {
        return std::nullopt;
    }
    if (!losses) {
        Messages::complain(&window_, tr("This maze cannot be saved as %1").arg(fromUtf8(format)),
                           fromUtf8(losses.error()));
        return std::nullopt;
    }
    if (losses->empty()) {
        return true;
    }
    QStringList lines = Messages::sentences(*losses);
    if (better != formats().end()) {
        lines << tr("The %1 format, in Save As, keeps all of it.").arg(fromUtf8(better->name));
    }
    const QString question = tr("The %1 format cannot hold all of this maze").arg(fromUtf8(format));
    return Messages::ask(&window_, question, lines.join(u'\n'), {tr("Save Anyway")})
               ? std::optional(false)
               : std::nullopt;
}

bool Saver::mayDiscard() {
    if (!document_.isUnsaved()) {
        return true;
    }
    const QString question = document_.hasWork() ? tr("Save the changes to “%1”?")
                                                 : tr("Save “%1”, whose file is gone?");
    const auto answer =
        Messages::ask(&window_, question.arg(document_.source().name),
                      tr("What is not saved will be lost."), {tr("&Save"), tr("&Discard")});
    return answer == 1 || (answer == 0 && save());
}

bool Saver::mayClose() {
    const bool isAgreed = mayDiscard();
    if (isAgreed) {
        recovery_.discardOwnCopy();
    }
    return isAgreed;
}

void Saver::offerLeftovers() {
    while (const auto leftover = recovery_.findLeftover()) {
        const auto answer = Messages::ask(
            &window_, tr("Restore your unsaved changes to “%1”?").arg(leftover->name),
            tr("mazestack ended before they were saved. If you cancel, it will ask again next "
               "time."),
            {tr("&Restore"), tr("&Discard")});
        if (answer == 0) {
            recovery_.restore(*leftover, loader_);
        }
        if (answer != 1 || !Recovery::discard(*leftover)) {
            return;
        }
    }
}

} // namespace mazestack
