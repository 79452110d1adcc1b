#include "io/open_maze.hpp"

#include "io/json_parser.hpp"
#include "io/picture_codec.hpp"
#include "io/progress.hpp"

#include <QCoreApplication>

namespace mazestack {
namespace {

/// About how much of the time goes into fetching a file's bytes.
constexpr double fetchingShare = 0.25;

std::unexpected<ReadError> failure(const QString& cause) {
    return std::unexpected(ReadError{.cause = cause.toStdString()});
}

/// An error that shows in the beginning of a large file, so that the rest need not be read.
std::optional<ReadError> earlyRefusal(const FileName& name, const ReadOptions& options) {
    constexpr std::size_t glance = std::size_t{1} << 18U;
    std::error_code notAFile;
    if (isStandardStream(name) || std::filesystem::file_size(name.path, notAFile) < 64 * glance ||
        notAFile) {
        return std::nullopt;
    }
    const auto beginning = readBeginning(name, glance);
    if (!beginning) {
        return std::nullopt;
    }
    if (auto cause = refusalOfPictureSize(beginning->view())) {
        return ReadError{std::move(*cause)};
    }
    const ReadResult result = readMaze(beginning->view(), options);
    return !result && result.error().isFinal ? std::optional(result.error()) : std::nullopt;
}

/// `read(progress)` gives the file's bytes.
template <typename Read>
ReadResult openWith(const FileName& name, const ReadOptions& options, const Progress& progress,
                    const Read& read) {
    if (auto refusal = earlyRefusal(name, options)) {
        return std::unexpected(std::move(*refusal));
    }
    const auto bytes = read(partOf(progress, 0, fetchingShare));
    if (!bytes) {
        return failure(bytes.error());
    }
    return openMazeBytes(bytes->view(), options, partOf(progress, fetchingShare, 1));
}

} // namespace

ReadResult openMaze(const FileName& name, const ReadOptions& options, const Progress& progress) {
    return openWith(name, options, progress,
                    [&](const Progress& part) { return readFile(name, part); });
}

std::expected<FileBytes, QString> readOrdinaryFile(const FileName& name, const Progress& progress,
                                                   std::optional<std::size_t> most) {
    if (isPipe(name)) {
        return std::unexpected(
            QCoreApplication::translate("openMaze", "this is a pipe; expected a file"));
    }
    return most ? readBeginning(name, *most, progress) : readFile(name, progress);
}

ReadResult openOrdinaryMaze(const FileName& name, const ReadOptions& options,
                            Fingerprint& fingerprint, const Progress& progress) {
    return openWith(name, options, progress, [&](const Progress& part) {
        auto bytes = readOrdinaryFile(name, part);
        fingerprint = bytes ? Fingerprint::of(bytes->view()) : Fingerprint();
        return bytes;
    });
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
    return {
        .progress = std::move(progress), .pictures = &qtPictureCodec(), .json = &lentJsonParser()};
}

} // namespace mazestack
