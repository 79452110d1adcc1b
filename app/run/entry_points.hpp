#pragma once

#include "run/launch.hpp"

namespace mazestack::run {

/// A place where a program may start: a class with `main`, a script, or a C file with `main`.
struct EntryPoint {
    Language language = Language::Unknown;
    QString file;
    /// Ways to build it, the likeliest first. Python has one, which is empty.
    std::vector<Command> builds;
    /// The words that start it, without arguments.
    QStringList start;
};

/// The likeliest come first. A C program is built into the file `executable`.
std::vector<EntryPoint> entryPointsIn(const Sources& sources, const QStringList& files,
                                      const QString& executable);

/// A source file without the lines that are only a comment.
QString codeOf(const Sources& sources, const QString& file);

} // namespace mazestack::run
