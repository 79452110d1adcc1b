#include "state/recovery_copy.hpp"

#include "state/edits.hpp"

#include <QCoreApplication>
#include <QDataStream>
#include <QFile>
#include <QRect>
#include <QVariantMap>

namespace mazestack {
namespace {

constexpr const char* firstSignature = "mazestack recovery 1";
constexpr const char* signature = "mazestack recovery 2";
constexpr auto streamVersion = QDataStream::Qt_6_4;

/// What Save needs in order to recognise the file, and to read it as before.
QVariantMap detailsOf(const MazeSource& source) {
    QVariantMap details{{"format", QString::fromStdString(source.options.format)},
                        {"open", QString::fromStdString(source.options.open)}};
    QVariantList roles;
    for (const auto& [symbol, role] : source.options.roles) {
        roles << QString::fromStdString(symbol) << static_cast<int>(role);
    }
    details["roles"] = roles;
    if (source.options.headerOrder) {
        details["rowsFirst"] = source.options.headerOrder == HeaderOrder::RowsFirst;
    }
    details["swapsEnds"] = source.options.swapsEnds;
    details["encoding"] = QString::fromStdString(source.options.encoding);
    if (source.options.countsFrom) {
        details["countsFrom"] = *source.options.countsFrom;
    }
    if (const auto crop = source.options.crop) {
        details["crop"] = QRect(crop->left, crop->top, crop->width, crop->height);
    }
    if (const auto size = source.options.size) {
        details["mazeSize"] = QSize(size->cols, size->rows);
    }
    if (source.fingerprint) {
        details["size"] = quint64{source.fingerprint->size};
        details["hash"] = quint64{source.fingerprint->hash};
    }
    return details;
}

void takeDetails(const QVariantMap& details, MazeSource& source) {
    source.options.format = details["format"].toString().toStdString();
    source.options.open = details["open"].toString().toStdString();
    const QVariantList roles = details["roles"].toList();
    for (qsizetype at = 0; at + 1 < roles.size(); at += 2) {
        source.options.roles.push_back(
            {roles[at].toString().toStdString(), static_cast<Role>(roles[at + 1].toUInt() % 4)});
    }
    if (details.contains("rowsFirst")) {
        source.options.headerOrder =
            details["rowsFirst"].toBool() ? HeaderOrder::RowsFirst : HeaderOrder::ColumnsFirst;
    }
    source.options.swapsEnds = details["swapsEnds"].toBool();
    source.options.encoding = details["encoding"].toString().toStdString();
    if (details.contains("countsFrom")) {
        source.options.countsFrom = details["countsFrom"].toInt();
    }
    if (const QRect crop = details["crop"].toRect(); crop.isValid()) {
        source.options.crop = {crop.left(), crop.top(), crop.width(), crop.height()};
    }
    if (const QSize size = details["mazeSize"].toSize(); size.isValid()) {
        source.options.size = {size.width(), size.height()};
    }
    if (details.contains("hash")) {
        source.fingerprint = {details["size"].toULongLong(), details["hash"].toULongLong()};
    }
}

/// All that comes before the maze.
struct CopyHeader {
    MazeSource source;
    QString format;
};

std::optional<CopyHeader> readCopyHeader(QDataStream& in) {
    in.setVersion(streamVersion);
    QByteArray found;
    CopyHeader header;
    in >> found >> header.source.name >> header.source.path >> header.format;
    if (found == signature) {
        QVariantMap details;
        in >> details;
        takeDetails(details, header.source);
    }
    return found == signature || found == firstSignature ? std::optional(header) : std::nullopt;
}

std::optional<Maze> readCopiedMaze(QDataStream& in) {
    Size size;
    qint32 cells = 0;
    qint32 endCount = 0;
    in >> size.cols >> size.rows >> cells >> endCount;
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
    Maze maze = std::move(plan).build();
    maze.setStart(ends.front());
    maze.setFinishes({ends.begin() + 1, ends.end()});
    return in.status() == QDataStream::Ok ? std::optional(std::move(maze)) : std::nullopt;
}

} // namespace

QByteArray makeRecoveryCopy(const Maze& maze, const MazeSource& source, const std::string& format,
                            const Progress& progress) {
    QByteArray copy;
    QDataStream out(&copy, QIODevice::WriteOnly);
    out.setVersion(streamVersion);
    out << QByteArray(signature) << source.name << source.path << QString::fromStdString(format)
        << detailsOf(source) << maze.cols() << maze.rows() << (maze.model() == Model::Cells ? 1 : 0)
        << static_cast<qint32>(maze.finishes().size() + 1) << maze.start().col << maze.start().row;
    for (const Square finish : maze.finishes()) {
        out << finish.col << finish.row;
    }
    const qsizetype size = copy.size() + std::ssize(maze.bytes());
    copy.reserve(size);
    if (copy.capacity() < size) { // Qt reports this failure in no other way
        throw std::bad_alloc();
    }
    for (int row = 0; row < maze.rows(); ++row) {
        if (!progress(1.0 * row / maze.rows())) {
            return {};
        }
        copy.append(QByteArrayView(&maze.bytes()[maze.size().indexOf({0, row})], maze.cols()));
    }
    return copy;
}

std::optional<QString> nameInRecoveryCopy(const QString& path) {
    QFile file(path);
    QDataStream in(&file);
    const auto header = file.open(QIODevice::ReadOnly) ? readCopyHeader(in) : std::nullopt;
    return header ? std::optional(header->source.name) : std::nullopt;
}

std::expected<Content, ReadError> readRecoveryCopy(const QString& path) {
    QFile file(path);
    QDataStream in(&file);
    const auto header = file.open(QIODevice::ReadOnly) ? readCopyHeader(in) : std::nullopt;
    auto maze = header ? readCopiedMaze(in) : std::nullopt;
    if (!maze) {
        return std::unexpected(ReadError{
            QCoreApplication::translate("Recovery", "the copy of your changes, %1, is damaged")
                .arg(path)
                .toStdString()});
    }
    return Content({std::move(*maze), header->format.toStdString()}, header->source);
}

} // namespace mazestack
