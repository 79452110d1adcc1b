#include "io/open_maze.hpp"

#include "io/picture_codec.hpp"

#include <QCoreApplication>

namespace mazestack {
namespace {

/// About how much of the time goes into fetching a file's bytes.
constexpr double fetchingShare = 0.25;

Progress partOf(const Progress& whole, double from, double to) {
    return [&whole, from, to](double done) { return !whole || whole(from + done * (to - from)); };
}

std::unexpected<ReadError> failure(const QString& cause) {
    return std::unexpected(ReadError{.cause = cause.toStdString()});
}

} // namespace

ReadResult openMaze(const QString& path, const ReadOptions& options, const Progress& progress) {
    const auto bytes = readFile(path, partOf(progress, 0, fetchingShare));
    if (!bytes) {
        return failure(bytes.error());
    }
    return openMazeBytes(bytes->view(), options, partOf(progress, fetchingShare, 1));
}

ReadResult openMazeBytes(std::string_view bytes, const ReadOptions& options,
                         const Progress& progress) {
    try {
        return readMaze(bytes, options, servicesWith(progress));
    } catch (const std::bad_alloc&) {
        return failure(
            QCoreApplication::translate("openMaze", "there is not enough memory for this maze"));
    }
}

Services servicesWith(Progress progress) {
    return {.progress = std::move(progress), .pictures = &qtPictureCodec()};
}

} // namespace mazestack
