#include "widgets/file_flow.hpp"

#include "widgets/dialogs/file_dialogs.hpp"
#include "widgets/dialogs/messages.hpp"
#include "widgets/dialogs/reading_dialog.hpp"
#include "widgets/dialogs/size_dialogs.hpp"

#include <QBuffer>
#include <QDir>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QSettings>
#include <QUrl>

namespace mazestack {
namespace {

constexpr const char* recentKey = "recentFiles";
constexpr qsizetype mostRecent = 10;

QString qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

QString localFileIn(const QMimeData& data) {
    return data.hasUrls() ? data.urls().value(0).toLocalFile() : QString();
}

bool isWritable(std::string_view name) {
    const auto format = std::ranges::find(formats(), name, &Format::name);
    return format != formats().end() && format->writable;
}

} // namespace

FileFlow::FileFlow(Workspace& workspace, QWidget& window)
    : workspace_(workspace), document_(workspace.document()), window_(window),
      recovery_(document_, Recovery::usualFolder()) {
    connect(&workspace.loader(), &Loader::failed, this, &FileFlow::explain);
    connect(&workspace.loader(), &Loader::changedOnDisk, this, &FileFlow::reload);
    connect(&document_, &Document::replaced, this, &FileFlow::noteRecent);
    connect(&document_, &Document::saved, this, &FileFlow::noteRecent);
    connect(&recovery_, &Recovery::failed, this, [this](const QString& why) {
        emit remarked(tr("No safety copy of your edits could be kept: %1").arg(why));
    });
    connect(&workspace, &Workspace::ranOutOfMemory, this, [this] {
        Messages::complain(&window_, tr("That could not be done"),
                           tr("There is not enough memory."));
    });
}

QList<MazeSource> FileFlow::examples() {
    QList<MazeSource> sources;
    for (const QFileInfo& entry : QDir(QStringLiteral(":/mazes")).entryInfoList()) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly)) {
            sources.append({.name = entry.fileName(), .bytes = file.readAll()});
        }
    }
    std::ranges::stable_partition(
        sources, [](const MazeSource& source) { return source.name == u"handout.txt"; });
    return sources;
}

QStringList FileFlow::recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

bool FileFlow::canOpen(const QMimeData& data) {
    return !localFileIn(data).isEmpty() || data.hasImage() || data.hasText();
}

void FileFlow::newMaze() {
    NewMazeDialog dialog(&window_);
    if (dialog.exec() != QDialog::Accepted || !mayDiscard()) {
        return;
    }
    if (dialog.isBlank()) {
        workspace_.loader().makeBlank(dialog.recipe().size, dialog.recipe().model);
        workspace_.setMode(Mode::Edit);
    } else {
        workspace_.loader().generate(dialog.recipe());
    }
}

void FileFlow::chooseAndOpen() {
    if (const QString path = FileDialogs::mazeToOpen(&window_); !path.isEmpty()) {
        open(MazeSource::file(path));
    }
}

void FileFlow::open(const MazeSource& source) {
    if (mayDiscard()) {
        workspace_.loader().open(source);
    }
}

void FileFlow::openData(const QMimeData& data) {
    MazeSource source{.name = tr("Pasted maze")};
    if (const QString path = localFileIn(data); !path.isEmpty()) {
        source = MazeSource::file(path);
    } else if (data.hasImage()) {
        QBuffer buffer(&source.bytes);
        qvariant_cast<QImage>(data.imageData()).save(&buffer, "PNG", 90);
    } else if (data.hasText()) {
        source.bytes = data.text().toUtf8();
    } else {
        emit remarked(tr("The clipboard holds no text, picture or file."));
        return;
    }
    // Later, so that a question does not hold up the program that the drag came from.
    QTimer::singleShot(0, this, [this, source] { open(source); });
}

bool FileFlow::save() {
    const QString path = document_.source().path;
    const std::string format = document_.reading().format;
    // A picture is somebody's original, which a one-pixel copy must not replace unasked.
    if (path.isEmpty() || !isWritable(format) || document_.reading().lattice) {
        return saveAs();
    }
    return write(path, format);
}

bool FileFlow::saveAs() {
    const std::string_view usual = *formatForExtension("txt", document_.maze().model());
    std::vector<std::string_view> names;
    QList<FileDialogs::Kind> kinds;
    for (const Format& format : formats()) {
        if (format.writable) {
            const qsizetype place = format.name == usual ? 0 : kinds.size();
            names.insert(names.begin() + place, format.name);
            kinds.insert(place, {qt(format.name), qt(format.extensions.front())});
        }
    }
    const auto file =
        FileDialogs::toSave(&window_, tr("Save the Maze"), document_.source().baseName(), kinds);
    return file && write(file->path, names[static_cast<std::size_t>(file->kind)]);
}

std::optional<QStringList> FileFlow::agreedLosses(const Maze& maze, std::string_view format) {
    std::expected<std::vector<std::string>, std::string> losses =
        std::unexpected(tr("there is not enough memory").toStdString());
    QString advice;
    if (!Messages::waitFor(&window_, tr("Preparing to save…"), [&](const Progress&) {
            losses = lossesIn(format, maze);
            advice = losses && !losses->empty() ? adviceFor(maze) : QString();
        })) {
        return std::nullopt;
    }
    if (!losses) {
        Messages::complain(&window_, tr("This maze cannot be saved as %1").arg(qt(format)),
                           qt(losses.error()));
        return std::nullopt;
    }
    QStringList lost;
    for (const std::string& loss : *losses) {
        lost << Messages::sentence(qt(loss));
    }
    const bool isAgreed =
        lost.isEmpty() ||
        Messages::ask(&window_, tr("The %1 format cannot hold all of this maze").arg(qt(format)),
                      lost.join(u'\n') + advice, {tr("Save Anyway")});
    return isAgreed ? std::optional(lost) : std::nullopt;
}

bool FileFlow::write(const QString& path, std::string_view format) {
    const auto maze = document_.sharedMaze();
    const auto lost = agreedLosses(*maze, format);
    if (!lost) {
        return false;
    }
    const QSignalBlocker ownSave(workspace_.loader());
    if (!Messages::save(&window_, path, [&](const Progress& progress) {
            return saveMaze(*maze, path, format, progress);
        })) {
        return false;
    }
    if (maze == document_.sharedMaze()) { // a load may have ended meanwhile
        document_.markSaved(path, format, lost->isEmpty());
    }
    emit remarked(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    return true;
}

QString FileFlow::adviceFor(const Maze& maze) {
    for (const Format& format : formats()) {
        if (format.writable && lossesIn(format.name, maze) == std::vector<std::string>{}) {
            return u'\n' + tr("The %1 format, in Save As, keeps all of it.").arg(qt(format.name));
        }
    }
    return {};
}

bool FileFlow::mayDiscard() {
    if (!document_.isModified()) {
        return true;
    }
    const auto answer =
        Messages::ask(&window_, tr("Save the changes to “%1”?").arg(document_.source().name),
                      tr("If you do not, they will be lost."), {tr("&Save"), tr("&Discard")});
    return answer == 1 || (answer == 0 && save());
}

void FileFlow::offerLeftover() {
    const auto leftover = recovery_.findLeftover();
    if (!leftover) {
        return;
    }
    const auto answer = Messages::ask(
        &window_, tr("Restore your unsaved changes to “%1”?").arg(leftover->name),
        tr("mazestack ended before they were saved. If you cancel, it will ask again next time."),
        {tr("&Restore"), tr("&Discard")});
    if (answer == 1) {
        Recovery::discard(*leftover);
    } else if (answer == 0 && recovery_.restore(*leftover)) {
        workspace_.setMode(Mode::Edit);
    } else if (answer == 0) {
        Messages::complain(&window_, tr("The changes cannot be restored"),
                           tr("their copy, %1, is damaged").arg(leftover->file));
    }
}

void FileFlow::explain(const MazeSource& source, const ReadError& error,
                       Document::Arrival arrival) {
    if (arrival == Document::Arrival::Reloaded) {
        return; // the banner says so, without taking the focus from the user's editor
    }
    if (error.choices.empty()) {
        Messages::complain(&window_, source.name, error);
        return;
    }
    auto* dialog = new ReadingDialog(source, error, workspace_.theme(), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ReadingDialog::chosen, this,
            [this](const MazeSource& meant) { workspace_.loader().open(meant); });
    dialog->open();
}

void FileFlow::reload() {
    if (isAskingToReload_) {
        return;
    }
    const QScopedValueRollback asking(isAskingToReload_, true);
    if (!document_.isModified() ||
        Messages::ask(&window_, tr("“%1” has changed on disk").arg(document_.source().name),
                      tr("Reloading it would lose your unsaved changes."),
                      {tr("&Keep Mine"), tr("&Reload")}) == 1) {
        workspace_.loader().open(document_.source(), Document::Arrival::Reloaded);
    }
}

void FileFlow::noteRecent() {
    if (const QString& path = document_.source().path; !path.isEmpty()) {
        QStringList files = recentFiles();
        files.removeAll(path);
        files.prepend(path);
        QSettings().setValue(recentKey, files.mid(0, mostRecent));
        FileDialogs::rememberFolderOf(path);
    }
}

} // namespace mazestack
