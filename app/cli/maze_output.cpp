#include "cli/maze_output.hpp"

#include "cli/console.hpp"
#include "cli/maze_input.hpp"

#include <QFileInfo>

namespace mazestack::cli {

Argument MazeOutput::fileArgument() {
    return text("-o,--output", "OUT", tr("The file to write, or - for standard output"), file_);
}

Argument MazeOutput::formatArgument() {
    return formatOption("--to", tr("Write this format, whatever the extension of OUT"),
                        FormatUse::Writing, format_);
}

ExitCode MazeOutput::write(const Maze& maze) const {
    const auto format = formatFor(maze.model());
    if (!format) {
        return fail(file_, format.error());
    }
    const auto losses = lossesIn(*format, maze);
    if (!losses) {
        return fail(file_, QString::fromStdString(losses.error()));
    }
    for (const std::string& loss : *losses) {
        note(file_, loss);
    }
    const Saved saved = saveMaze(maze, file_, *format, ProgressLine(tr("Writing")).progress());
    return outcomeOf(saved, file_);
}

std::expected<std::string, QString> MazeOutput::formatFor(Model model) const {
    if (!format_.empty()) {
        return format_;
    }
    const QString extension = QFileInfo(file_).suffix();
    if (const auto format = formatForExtension(extension.toStdString(), model)) {
        return std::string(*format);
    }
    return std::unexpected(
        tr("no format is written as .%1; choose one with --to, or another extension")
            .arg(extension));
}

} // namespace mazestack::cli
