#include "widgets/files/opener.hpp"

#include "io/read_file.hpp"
#include "widgets/dialogs/file_dialogs.hpp"
#include "widgets/dialogs/messages.hpp"
#include "widgets/dialogs/read_as_dialog.hpp"
#include "widgets/dialogs/reading_dialog.hpp"
#include "widgets/dialogs/size_dialog.hpp"

#include <QAction>
#include <QApplication>
#include <QBuffer>
#include <QFileOpenEvent>
#include <QMimeData>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTimer>
#include <QUrl>

namespace mazestack {
namespace {

constexpr qsizetype mostRecent = 10;
constexpr Size usualNewSize{12, 8};

QString localFileIn(const QMimeData& data) {
    return data.hasUrls() ? data.urls().value(0).toLocalFile() : QString();
}

} // namespace

Opener::Opener(Document& document, Loader& loader, Saver& saver, const Display& display,
               Preferences& preferences, QWidget& window)
    : document_(document), loader_(loader), saver_(saver), display_(display),
      preferences_(preferences), window_(window) {
    connect(&loader, &Loader::failed, this, &Opener::explain);
    connect(&loader, &Loader::changedOnDisk, this, &Opener::reload);
    connect(&document_, &Document::replaced, this, &Opener::noteRecent);
    connect(&document_, &Document::saved, this, &Opener::noteRecent);
    const auto tellLesson = [this] {
        for (const Example& example : examples()) {
            if (example.source.bytes == document_.source().bytes) {
                emit remarked(example.lesson);
            }
        }
    };
    connect(&document_, &Document::replaced, this, tellLesson, Qt::QueuedConnection);
    QCoreApplication::instance()->installEventFilter(this);
}

QList<Opener::Example> Opener::examples() {
    const auto example = [](const QString& name, const QString& lesson) {
        return Example{lesson, {.name = name, .bytes = contentOf(":/mazes/" + name)}};
    };
    return {
        example("handout.txt", tr("The handout: push on, and pop out of dead ends")),
        example("one-row.txt", tr("One row: the wrong way first, and all the way back")),
        example("open-room.txt", tr("Open room: a stack's path is not the shortest")),
        example("loops.txt", tr("Loops: why a visited square is never pushed again")),
        example("two-ways.txt", tr("Two ways: only the queue is sure to take the short one")),
        example("no-solution.txt", tr("No solution: the stack runs empty")),
        example("start-is-finish.txt", tr("Start is finish: solved by one push")),
        example("cells-corridors.txt", tr("Corridors: closed cells in place of walls")),
        example("cells-zeros-and-ones.txt", tr("Zeros and ones: cells as a program stores them")),
        example("wide.txt", tr("Wide: columns and rows are not the same")),
        example("large-60-by-40.txt", tr("Large: a stack hundreds of squares deep")),
    };
}

bool Opener::canOpen(const QMimeData& data) {
    return !localFileIn(data).isEmpty() || data.hasImage() || data.hasText();
}

void Opener::newMaze() {
    SizeDialog dialog(tr("New Maze to Draw On"), SizeDialog::Purpose::Blank, usualNewSize,
                      &window_);
    if (dialog.exec() == QDialog::Accepted && saver_.mayDiscard()) {
        loader_.makeBlank(dialog.mazeSize(), dialog.model());
    }
}

void Opener::generateMaze() {
    SizeDialog dialog(tr("Generate a Maze"), SizeDialog::Purpose::Generate, usualNewSize, &window_);
    if (dialog.exec() == QDialog::Accepted && saver_.mayDiscard()) {
        loader_.generate(dialog.recipe());
    }
}

void Opener::chooseAndOpen() {
    if (const QString path = FileDialogs::mazeToOpen(&window_); !path.isEmpty()) {
        open(MazeSource::file(path));
    }
}

void Opener::open(const MazeSource& source) {
    if (saver_.mayDiscard()) {
        loader_.open(source);
    }
}

bool Opener::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen) {
        return false;
    }
    openWhenFree(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void Opener::openWhenFree(const QString& path) {
    if (QApplication::activeModalWidget() != nullptr) { // a dialog's maze must not change under it
        QTimer::singleShot(200, this, [this, path] { openWhenFree(path); });
    } else {
        open(MazeSource::file(path));
    }
}

void Opener::openData(const QMimeData& data) {
    MazeSource source{.name = tr("Pasted maze")};
    if (const QString path = localFileIn(data); !path.isEmpty()) {
        source = MazeSource::file(path);
    } else if (data.hasImage() && !data.text().contains(QRegularExpression("[\t\n]"))) {
        // A spreadsheet gives a picture of its cells as well, and a browser a picture's address.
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

void Opener::explain(const MazeSource& source, const ReadError& error, Document::Arrival arrival) {
    if (arrival == Document::Arrival::Reloaded) {
        return; // the banner says so, without taking the focus from the user's editor
    }
    const auto readAs = [this, source, isPicture = error.isAboutPicture] {
        askHowToRead(source, isPicture, false);
    };
    if (error.choices.empty()) {
        Messages::complain(&window_, source.name, error, readAs);
        return;
    }
    auto* dialog = new ReadingDialog(source, error, display_.theme(), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ReadingDialog::chosen, this,
            [this](const MazeSource& meant) { loader_.open(meant); });
    connect(dialog, &ReadingDialog::readAsWanted, this, readAs);
    dialog->open();
}

void Opener::enableReadAs(QAction* action) const {
    const auto update = [this, action] {
        action->setEnabled(document_.reading().format == "grid" || document_.reading().lattice ||
                           !document_.source().options.encoding.empty());
    };
    connect(&document_, &Document::replaced, action, update);
    connect(&document_, &Document::saved, action, update);
    update();
}

void Opener::readAs() {
    askHowToRead(document_.source(), document_.reading().lattice.has_value(), true);
}

void Opener::askHowToRead(const MazeSource& source, bool isPicture, bool mayLoseWork) {
    ReadAsDialog* dialog = isPicture ? ReadAsDialog::forPicture(source, &window_)
                                     : ReadAsDialog::forText(source, display_.theme(), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(
        dialog, &ReadAsDialog::chosen, this,
        [this, mayLoseWork](const MazeSource& meant) {
            mayLoseWork ? open(meant) : loader_.open(meant);
        },
        Qt::QueuedConnection);
    dialog->open();
}

void Opener::reload() {
    if (isAskingToReload_) {
        return;
    }
    const QScopedValueRollback asking(isAskingToReload_, true);
    if (!document_.hasWork() ||
        Messages::ask(&window_, tr("“%1” has changed on disk").arg(document_.source().name),
                      tr("Reloading it would lose your unsaved changes."),
                      {tr("&Keep Mine"), tr("&Reload")}) == 1) {
        loader_.open(document_.source(), Document::Arrival::Reloaded);
    }
}

void Opener::noteRecent() {
    if (const QString& path = document_.source().path; !path.isEmpty()) {
        QStringList files = preferences_.recentFiles.get();
        files.removeAll(path);
        files.prepend(path);
        preferences_.recentFiles.set(files.mid(0, mostRecent));
        FileDialogs::rememberFolderOf(path);
    }
}

} // namespace mazestack
