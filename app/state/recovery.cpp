// A copy is a QDataStream (version Qt_6_4) of: "mazestack recovery 1" as a QByteArray; the name,
// path and format as QStrings; as qint32s the columns, rows, model (1 for cells), the number of
// ends, and each end's column and row, the start first; then `Maze::bytes()`.

#include "state/recovery.hpp"

#include "io/save_file.hpp"

#include <QDataStream>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace mazestack {
namespace {

using namespace std::chrono_literals;

constexpr const char* signature = "mazestack recovery 1";
constexpr auto streamVersion = QDataStream::Qt_6_4;

QString lockNameOf(const QString& file) {
    return file + QStringLiteral(".lock");
}

bool write(QIODevice& device, const Maze& maze, const MazeSource& source, const QString& format,
           const Progress& progress) {
    QDataStream out(&device);
    out.setVersion(streamVersion);
    out << QByteArray(signature) << source.name << source.path << format << maze.cols()
        << maze.rows() << (maze.model() == Model::Cells ? 1 : 0)
        << static_cast<qint32>(maze.finishes().size() + 1) << maze.start().col << maze.start().row;
    for (const Square finish : maze.finishes()) {
        out << finish.col << finish.row;
    }
    for (int row = 0; row < maze.rows(); ++row) {
        if (!progress(1.0 * row / maze.rows())) {
            return false;
        }
        const std::uint8_t* line = &maze.bytes()[maze.size().indexOf({0, row})];
        out.writeRawData(reinterpret_cast<const char*>(line), maze.cols());
    }
    return out.status() == QDataStream::Ok;
}

std::optional<MazeSource> readSource(QDataStream& in) {
    in.setVersion(streamVersion);
    QByteArray found;
    MazeSource source;
    in >> found >> source.name >> source.path;
    return found == signature ? std::optional(source) : std::nullopt;
}

std::optional<Reading> readCopy(QDataStream& in) {
    QString format;
    Size size;
    qint32 cells = 0;
    qint32 endCount = 0;
    in >> format >> size.cols >> size.rows >> cells >> endCount;
    if (!withinLimits(size.cols, size.rows) || endCount < 2 ||
        std::cmp_not_equal(in.device()->bytesAvailable(), size.area() + 8ULL * endCount)) {
        return std::nullopt;
    }
    std::vector<Square> ends(static_cast<std::size_t>(endCount));
    for (Square& end : ends) {
        in >> end.col >> end.row;
        if (!size.contains(end)) {
            return std::nullopt;
        }
    }
    const Model model = cells != 0 ? Model::Cells : Model::Walls;
    MazePlan plan(size, model);
    in.readRawData(reinterpret_cast<char*>(plan.bytes().data()), static_cast<int>(size.area()));
    for (std::uint8_t& square : plan.bytes()) {
        square = planOf(square, model);
    }
    Reading reading{std::move(plan).build(), format.toStdString()};
    reading.maze.setStart(ends.front());
    reading.maze.setFinishes({ends.begin() + 1, ends.end()});
    return in.status() == QDataStream::Ok ? std::optional(std::move(reading)) : std::nullopt;
}

} // namespace

QString Recovery::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
           QStringLiteral("/recovery");
}

Recovery::Recovery(Document& document, const QString& folder)
    : document_(document), folder_(folder),
      file_(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) +
                                  QStringLiteral(".unsaved"))),
      lock_(lockNameOf(file_)) {
    delay_.setSingleShot(true);
    delay_.setInterval(30ms);
    connect(&delay_, &QTimer::timeout, this, &Recovery::update);
    connect(&document, &Document::aboutToChange, &job_, &Job::stop);
    connect(&document, &Document::fileStateChanged, this, [this] {
        if (!delay_.isActive()) {
            delay_.start();
        }
    });
}

Recovery::~Recovery() {
    job_.stop();
    QFile::remove(file_);
}

std::optional<Recovery::Leftover> Recovery::findLeftover() const {
    for (const QFileInfo& entry :
         QDir(folder_).entryInfoList({QStringLiteral("*.unsaved")}, QDir::Files, QDir::Time)) {
        QLockFile lock(lockNameOf(entry.filePath()));
        lock.setStaleLockTime(0); // stale only once its process is gone
        QFile file(entry.filePath());
        if (lock.tryLock(0) && file.open(QIODevice::ReadOnly)) {
            QDataStream in(&file);
            if (const auto source = readSource(in)) {
                return Leftover{entry.filePath(), source->name};
            }
        }
    }
    return std::nullopt;
}

bool Recovery::restore(const Leftover& leftover) {
    QFile file(leftover.file);
    QDataStream in(&file);
    const auto source = file.open(QIODevice::ReadOnly) ? readSource(in) : std::nullopt;
    auto reading = source ? readCopy(in) : std::nullopt;
    if (!reading) {
        return false;
    }
    document_.replace(Content(std::move(*reading), *source), Document::Arrival::Recovered);
    lock_.tryLock(0);
    QFile::remove(file_);
    file.rename(file_); // at no moment is there no copy
    return true;
}

void Recovery::discard(const Leftover& leftover) {
    QFile::remove(leftover.file);
}

void Recovery::update() {
    job_.stop();
    if (!document_.isModified()) {
        QFile::remove(file_);
        return;
    }
    if (!lock_.isLocked() && QDir().mkpath(folder_)) {
        lock_.tryLock(0);
    }
    job_.start(
        [file = file_, maze = document_.sharedMaze(), source = document_.source(),
         format = QString::fromStdString(document_.reading().format)](const Progress& progress) {
            return saveFile(file, [&](QIODevice& device) {
                return write(device, *maze, source, format, progress)
                           ? Saved{}
                           : std::unexpected(device.errorString());
            });
        },
        [this](const Saved& saved) {
            if (!saved) {
                emit failed(saved.error());
            }
        });
}

} // namespace mazestack
