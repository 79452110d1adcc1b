#include "cli/maze_output.hpp"

#include "cli/console.hpp"
#include "io/file_name.hpp"
#include "io/open_maze.hpp"
#include "io/replace_check.hpp"

#include <QFileInfo>

namespace mazestack::cli {
namespace {

/// Options as they are typed.
QString wordsFor(const ReadOptions& options) {
    QStringList words{"--format", QString::fromStdString(options.format)};
    for (const auto& [symbol, role] : options.roles) {
        const std::array names{"--open", "--wall", "--start-mark", "--finish-mark"};
        words << names[static_cast<std::size_t>(role)]
              << (symbol == " " ? "blank" : u'\'' + QString::fromStdString(symbol) + u'\'');
    }
    if (options.headerOrder) {
        words << (options.headerOrder == HeaderOrder::RowsFirst ? "--rows-first"
                                                                : "--columns-first");
    }
    if (options.countsFrom) {
        words << "--count-from" << QString::number(*options.countsFrom);
    }
    return words.join(u' ');
}

} // namespace

CLI::Option* MazeOutput::addOptions(CLI::App& app) {
    QStringList writable;
    for (const Format& format : formats()) {
        if (format.writable) {
            writable << QString::fromUtf8(QByteArrayView(format.name));
        }
    }
    CLI::Option* to =
        app.add_option("--to", format_, help("Write this format, whatever the extension of OUT"))
            ->transform(oneOf(writable));
    like_.addTo(app)->excludes(to);
    return app
        .add_option("-o,--output", file_, help("The file to write, or - for standard output"))
        ->type_name("OUT")
        ->check(outputName());
}

ExitCode MazeOutput::write(const Maze& maze, std::optional<Fingerprint> replaced) const {
    if (like_.spelling()) {
        return writeLike(maze, replaced);
    }
    const auto format = formatFor(maze.model());
    if (!format) {
        return fail(file_, format.error());
    }
    const auto losses = lossesIn(*format, maze);
    if (!losses) {
        return fail(file_, losses.error());
    }
    for (const std::string& loss : *losses) {
        note(file_, loss);
    }
    const Saved saved = saveMaze(maze, QString::fromStdString(file_), *format,
                                 ProgressLine(tr("Writing")).progress(), replaced);
    return outcomeOf(saved, file_);
}

ExitCode MazeOutput::writeLike(const Maze& maze, std::optional<Fingerprint> replaced) const {
    if (!replaced && isSameFile(file_, like_.file())) {
        return fail(file_, tr("this is the file that --like names; expected another name"));
    }
    const auto written =
        like_.spelling()->write(maze, servicesWith(ProgressLine(tr("Writing")).progress()));
    if (!written) {
        return fail(file_, written.error());
    }
    for (const std::string& loss : written->losses) {
        note(file_, loss);
    }
    if (written->needsOptions) {
        note(file_, tr("Its symbols or its header leave room for doubt: read it with %1.")
                        .arg(wordsFor(like_.spelling()->options())));
    }
    return outcomeOf(saveBytes(written->bytes, QString::fromStdString(file_), replaced), file_);
}

ExitCode MazeOutput::replace(const Maze& maze, const ReadOptions& readWith) const {
    const FileOnDisk old = inspectFile(QString::fromStdString(file_), readWith);
    const auto refuse = [&](const QString& loss) {
        return fail(file_, tr("this is the maze itself; expected another name. %1").arg(loss));
    };
    if (!old.loss.isEmpty()) {
        return refuse(old.loss);
    }
    // Written in another way, it must hold nothing but its maze.
    const bool keepsSpelling = like_.spelling() && isSameFile(file_, like_.file());
    if (const QString loss = keepsSpelling ? QString() : lossOfSpelling(*old.spelling);
        !loss.isEmpty()) {
        return refuse(loss);
    }
    const auto losses =
        like_.spelling()
            ? like_.spelling()->write(maze, servicesWith({})).value_or(WrittenMaze{}).losses
            : lossesIn(formatFor(maze.model()).value_or(""), maze)
                  .value_or(std::vector<std::string>{});
    return losses.empty() ? write(maze, old.fingerprint)
                          : refuse(QString::fromStdString(losses.front()));
}

std::expected<std::string, QString> MazeOutput::formatFor(Model model) const {
    if (!format_.empty()) {
        return format_;
    }
    const QString extension = QFileInfo(QString::fromStdString(file_)).suffix();
    if (const auto format = formatForExtension(extension.toStdString(), model)) {
        return std::string(*format);
    }
    return std::unexpected(
        tr("no format is written as .%1; choose one with --to, or another extension")
            .arg(extension));
}

} // namespace mazestack::cli
