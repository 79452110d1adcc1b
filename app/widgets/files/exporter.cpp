#include "widgets/files/exporter.hpp"

#include "export/export.hpp"
#include "export/trace.hpp"
#include "render/figure.hpp"
#include "widgets/dialogs/export_dialog.hpp"
#include "widgets/dialogs/file_dialogs.hpp"
#include "widgets/dialogs/messages.hpp"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QWidget>

#include <sstream>

namespace mazestack {
namespace {

/// Its drawing is 24 MB, which is already more than most programs will paste.
constexpr std::size_t mostSquaresAsText = 1'000'000;

} // namespace

QImage Exporter::takeScreenshot() {
    const auto framing = static_cast<Framing>(preferences_.screenshotFraming.get());
    if (framing == Framing::Window) {
        return window_.grab().toImage();
    }
    QImage image;
    std::vector<Scene> scenes;
    std::vector<std::shared_ptr<const TrackedSearch>> searches;
    FigureOptions options{.withStack = framing == Framing::MazeAndStack, .algorithms = {}};
    for (const Display* display : {&display_, second_}) {
        if (display != nullptr) {
            scenes.push_back(display->scene());
            searches.push_back(display->playback().keepShown());
            options.algorithms.push_back(display->search().algorithm());
        }
    }
    const auto draw = [&](const Progress& progress) {
        image =
            Figure(scenes.front().maze(), *scenes.front().theme, options).image(scenes, progress);
        if (image.isNull()) {
            throw std::bad_alloc();
        }
    };
    return Messages::waitFor(&window_, tr("Drawing…"), document_, draw) ? image : QImage();
}

void Exporter::saveScreenshot() {
    player_.seek(player_.now()); // which pauses, and ends any motion
    const QString png = QStringLiteral("png");
    QList<FileDialogs::Kind> framings{{tr("The maze"), png}, // as in `Framing`
                                      {tr("The maze and the stack"), png},
                                      {tr("The whole window"), png}};
    const int last = std::clamp(preferences_.screenshotFraming.get(), 0, 2);
    std::ranges::rotate(framings, framings.begin() + last);
    const QString name =
        tr("%1-step-%2").arg(document_.source().baseName(), QString::number(player_.now().value));
    document_.keepMazeDuring([&] {
        const auto file = FileDialogs::toSave(&window_, tr("Save Screenshot"), name, framings);
        if (!file) {
            return;
        }
        preferences_.screenshotFraming.set((last + static_cast<int>(file->kind)) % 3);
        const QImage image = takeScreenshot();
        if (!image.isNull() &&
            Messages::save(&window_, file->path, document_,
                           [&](const Progress&) { return savePng(image, file->path); })) {
            emit remarked(tr("Saved %1").arg(QDir::toNativeSeparators(file->path)));
        }
    });
}

void Exporter::exportFile() {
    player_.seek(player_.now());
    QString path;
    document_.keepMazeDuring([&] { path = askAndExport(document_, display_, second_, &window_); });
    if (!path.isEmpty()) {
        window_.activateWindow(); // the focus can get lost when two dialogs close together
        emit remarked(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    }
}

void Exporter::copyPicture() {
    player_.seek(player_.now());
    if (const QImage image = takeScreenshot(); !image.isNull()) {
        QGuiApplication::clipboard()->setImage(image);
        emit remarked(tr("Copied the picture"));
    }
}

void Exporter::copyText() {
    copy(QStringLiteral("solve"), tr("Copied the drawing"),
         [this](std::ostream& out) { drawText(display_.playback().shown().search(), out); });
}

void Exporter::copyTrace() {
    copy(QStringLiteral("trace"), tr("Copied every step"), [this](std::ostream& out) {
        AnySearch search(display_.maze(), display_.search().algorithm(), display_.search().order());
        writeTrace(search, out, display_.playback().script().get());
    });
}

void Exporter::copy(const QString& subcommand, const QString& remark,
                    const std::function<void(std::ostream&)>& write) {
    if (display_.maze().size().area() > mostSquaresAsText) {
        Messages::complain(&window_, tr("This maze is too large to copy as text"),
                           tr("The limit is %L1 squares. The command “mazestack %2” has none.")
                               .arg(mostSquaresAsText)
                               .arg(subcommand));
        return;
    }
    std::ostringstream text;
    write(text);
    QGuiApplication::clipboard()->setText(QString::fromStdString(text.str()));
    emit remarked(remark);
}

} // namespace mazestack
