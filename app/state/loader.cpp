#include "state/loader.hpp"

#include "io/file_name.hpp"
#include "io/open_maze.hpp"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

namespace mazestack {
namespace {

using namespace std::chrono_literals;

constexpr int largestPictureSide = 4096;

std::pair<QImage, QRectF> pictureOf(const MazeSource& source, QRectF area) {
    QByteArray bytes = source.bytes;
    QBuffer buffer(&bytes);
    QFile file(source.path);
    QImageReader reader(source.path.isEmpty() ? static_cast<QIODevice*>(&buffer) : &file);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    const int side = std::max(image.width(), image.height());
    if (side > largestPictureSide) {
        const double factor = 1.0 * largestPictureSide / side;
        area = QRectF(area.topLeft() * factor, area.size() * factor);
        image = image.scaled(image.size() * factor);
    }
    // Tinted, since a white picture that was read rightly would not show at all.
    QImage tinted(image.size(), QImage::Format_RGB32);
    if (!tinted.isNull()) {
        tinted.fill(0xFFB4C4F0);
        QPainter painter(&tinted);
        painter.setCompositionMode(QPainter::CompositionMode_Multiply);
        painter.drawImage(0, 0, image);
    }
    return {tinted, area};
}

} // namespace

Loader::Loader(Document& document) : document_(document) {
    // An editor saves in several moves, and may put a new file in the old one's place.
    settle_.setSingleShot(true);
    settle_.setInterval(100ms);
    const auto restart = qOverload<>(&QTimer::start);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, restart);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settle_, restart);
    connect(&settle_, &QTimer::timeout, this, &Loader::lookAtFile);
    connect(&document, &Document::saved, this, [this] {
        stamp_ = stampOf(document_.source().path);
        watch();
    });
    connect(&document, &Document::replaced, this, [this] {
        pictureJob_.cancel();
        picture_ = {};
        watch();
    });
    // What arrives must not overwrite an edit made while it was on its way.
    connect(&document, &Document::aboutToChange, &job_, &Job::cancel);
}

ReadResult Loader::read(const MazeSource& source, const Progress& progress) {
    if (isPipe(source.path)) { // waiting for its writer could not be cancelled
        return std::unexpected(ReadError{tr("this is a pipe; expected a file").toStdString()});
    }
    if (!source.path.isEmpty()) {
        return openMaze(source.path, source.options, progress);
    }
    return openMazeBytes({source.bytes.constData(), static_cast<std::size_t>(source.bytes.size())},
                         source.options, progress);
}

template <typename Make>
void Loader::load(const MazeSource& source, Document::Arrival arrival, const Make& make) {
    const Stamp stamp = stampOf(source.path);
    job_.start(
        [source, make](const Progress& progress) -> std::expected<Content, ReadError> {
            ReadResult result = make(progress);
            if (!result) {
                return std::unexpected(std::move(result.error()));
            }
            return Content(std::move(*result), source);
        },
        [this, source, arrival, stamp](std::expected<Content, ReadError> content) {
            if (content) {
                stamp_ = stamp;
                document_.replace(std::move(*content), arrival);
            } else {
                emit failed(source, content.error(), arrival);
            }
        });
    job_.waitFor(25ms);
}

void Loader::open(const MazeSource& source, Document::Arrival arrival) {
    load(source, arrival, [source](const Progress& progress) { return read(source, progress); });
}

void Loader::generate(const Recipe& recipe) {
    load({.name = tr("Untitled")}, Document::Arrival::Opened,
         [recipe](const Progress& progress) -> ReadResult {
             auto maze = mazestack::generate(recipe, progress);
             if (!maze) {
                 return std::unexpected(ReadError{maze.error()});
             }
             return Reading{std::move(*maze)};
         });
}

void Loader::makeBlank(Size size, Model model) {
    load({.name = tr("Untitled")}, Document::Arrival::Opened,
         [=](const Progress&) { return ReadResult(Reading{Maze(size, model)}); });
}

void Loader::fetchPicture() {
    const auto& lattice = document_.reading().lattice;
    if (!lattice || !picture_.isNull() || pictureJob_.isRunning()) {
        return;
    }
    const QRectF area(QPointF(lattice->columnEdges.front(), lattice->rowEdges.front()),
                      QPointF(lattice->columnEdges.back(), lattice->rowEdges.back()));
    pictureJob_.start(
        [source = document_.source(), area](const Progress&) { return pictureOf(source, area); },
        [this](const std::pair<QImage, QRectF>& fetched) {
            std::tie(picture_, pictureArea_) = fetched;
            emit pictureFetched();
        });
}

Loader::Stamp Loader::stampOf(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? Stamp{file.lastModified(), file.size()} : Stamp{};
}

void Loader::watch() {
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty()) {
        watcher_.removePaths(old);
    }
    const QFileInfo file(document_.source().path);
    if (!document_.source().path.isEmpty()) {
        watcher_.addPaths({file.absoluteFilePath(), file.absolutePath()});
        settle_.start(); // it may have changed since it was read
    }
}

void Loader::lookAtFile() {
    const QString path = document_.source().path;
    const Stamp stamp = stampOf(path);
    if (job_.isRunning()) {
        settle_.start();
    } else if (stamp != Stamp{} && stamp != stamp_) {
        stamp_ = stamp;
        watch();
        emit changedOnDisk();
    }
}

} // namespace mazestack
