#pragma once

#include "cli/command.hpp"

#include <mazestack/maze.hpp>

namespace mazestack::cli {

/// The options that say where a maze is written, and the writing itself.
class MazeOutput {
    Q_DECLARE_TR_FUNCTIONS(MazeOutput)

public:
    /// `-o`, which is standard output unless it is given.
    Argument fileArgument();
    /// `--to`.
    Argument formatArgument();

    /// Writes a maze, and says on standard error what the format loses, or why it failed.
    ExitCode write(const Maze& maze) const;

private:
    std::expected<std::string, QString> formatFor(Model model) const;

    QString file_ = QStringLiteral("-");
    std::string format_;
};

} // namespace mazestack::cli
