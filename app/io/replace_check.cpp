#include "io/replace_check.hpp"

#include "io/open_maze.hpp"
#include "io/progress.hpp"

#include <QCoreApplication>

#include <algorithm>
#include <sstream>

namespace mazestack {
namespace {

struct ReplaceCheck {
    Q_DECLARE_TR_FUNCTIONS(ReplaceCheck)
};

/// The line that has a place in it, or the part of a long one around that place.
QString lineAround(std::string_view text, std::size_t place) {
    constexpr std::size_t reach = 30;
    const std::string_view before = text.substr(0, place).substr(place - std::min(place, reach));
    const std::string_view after = text.substr(place, reach);
    return QString::fromStdString(std::string(before.substr(before.rfind('\n') + 1)) +
                                  std::string(after.substr(0, after.find_first_of("\r\n"))));
}

/// Says where two texts first differ.
QString firstChange(std::string_view old, std::string_view written) {
    const auto place = std::ranges::mismatch(old, written).in1;
    const auto line = std::count(old.begin(), place, '\n') + 1;
    const QString from = lineAround(old, place - old.begin());
    const QString to = lineAround(written, place - old.begin());
    if (old.contains('\0') || from.contains(QChar::ByteOrderMark) || from == to) {
        return ReplaceCheck::tr("Its encoding or its line ends would change.");
    }
    if (place - old.begin() == std::ssize(written)) {
        return ReplaceCheck::tr("Everything from line %L1 on would be lost.").arg(line);
    }
    return ReplaceCheck::tr("The first change is on line %L1: “%2” would become “%3”.")
        .arg(line)
        .arg(from, to);
}

QString lossInWritingBack(const Spelling& spelling, const Progress& progress) {
    const auto written = spelling.write(spelling.reading().maze, servicesWith(progress));
    if (!written) {
        return ReplaceCheck::tr("It cannot be written the way it is now: %1.")
            .arg(QString::fromStdString(written.error()));
    }
    if (written->bytes == spelling.bytes()) {
        return {};
    }
    return spelling.reading().lattice
               ? ReplaceCheck::tr("The picture would be lost: a plain PNG with one "
                                  "pixel for each cell would take its place.")
               : firstChange(spelling.bytes(), written->bytes);
}

} // namespace

FileOnDisk inspectFile(const QString& path, ReadOptions options, const Progress& progress) {
    FileOnDisk file{.loss = ReplaceCheck::tr("It cannot be read now, so all of it would be lost.")};
    const auto bytes = readOrdinaryFile(path, partOf(progress, 0, 0.1));
    if (!bytes) {
        return file;
    }
    file.fingerprint = Fingerprint::of(bytes->view());
    if (auto spelling = Spelling::of(std::string(bytes->view()), std::move(options),
                                     servicesWith(partOf(progress, 0.1, 0.5)))) {
        file.loss = lossInWritingBack(*spelling, partOf(progress, 0.5, 1));
        file.spelling = std::move(*spelling);
    }
    return file;
}

QString lossOfSpelling(const Spelling& spelling) {
    std::ostringstream out;
    const auto written =
        writeMaze(spelling.reading().maze, spelling.reading().format, out, servicesWith({}));
    return written && out.view() == spelling.bytes() ? QString()
                                                     : firstChange(spelling.bytes(), out.view());
}

std::expected<WrittenMaze, std::string> writeEdited(const Maze& maze, const Spelling& spelling,
                                                    const Progress& progress) {
    const Maze& old = spelling.reading().maze;
    if (maze.size() == old.size()) {
        return spelling.write(maze, servicesWith(progress));
    }
    auto written = spelling.write(maze, servicesWith(partOf(progress, 0, 0.4)));
    if (!written) {
        return written;
    }
    const auto resized =
        Spelling::of(written->bytes, spelling.options(), servicesWith(partOf(progress, 0.4, 0.6)));
    const auto undone = resized ? resized->write(old, servicesWith(partOf(progress, 0.6, 1)))
                                : std::unexpected(resized.error().cause);
    if (!undone || undone->bytes != spelling.bytes()) {
        const QString example =
            undone ? u' ' + firstChange(spelling.bytes(), undone->bytes) : QString();
        written->losses.push_back(
            (ReplaceCheck::tr("At its new size, all the rows are written anew.") + example)
                .toStdString());
    }
    return written;
}

std::optional<Fingerprint> fingerprintOfFile(const QString& path, const Progress& progress) {
    const auto bytes = readOrdinaryFile(path, progress);
    return bytes ? std::optional(Fingerprint::of(bytes->view())) : std::nullopt;
}

} // namespace mazestack
