#pragma once

#include "run/languages.hpp"

namespace mazestack::run {

/// The class that asks a program without `main` its questions.
inline constexpr auto driverName = "MazestackDriver";

/// In a command, {} stands for the maze's file.
struct Command {
    /// What the user typed, for the shell. For a command that was found, the way to type it.
    QString text;
    /// Only for a command that was found: the program and its arguments. No shell ever sees them.
    QStringList words;

    static Command found(const QStringList& words);
    bool isEmpty() const { return text.isEmpty(); }
    /// The program and the arguments that run it.
    QStringList wordsFor(const QString& mazeName) const;
};

/// How a program is built, how it is started, and how it gets its maze.
struct Launch {
    static constexpr auto usualMazeName = "maze.txt";

    /// It may be empty.
    Command build;
    Command run;
    /// Empty for the usual one.
    QString mazeName;
    /// Typed at the program's prompts. \n ends a line, and {} is the maze's file.
    QString input;
    /// Whether the maze itself is the program's standard input.
    bool typesMaze = false;
    /// A file of the program's folder that spells a maze as it expects; it may be empty.
    QString sample;
    Language language = Language::Unknown;
    /// The source file in which the program begins; it may be empty. If it is given, and a program
    /// can begin there, no other is tried.
    QString mainFile;

    QString mazeFile() const { return mazeName.isEmpty() ? usualMazeName : mazeName; }
    bool callsMethods() const { return run.text.contains(driverName); }
    /// The command to run, as one would type it.
    QString typedRun() const { return run.text + (typesMaze ? " < {}" : ""); }
    /// The options of `test` that give this launch.
    QString asOptions() const;
};

/// Whether a maze with this name would lie inside the program's folder.
bool isNameInsideFolder(const QString& name);

/// The ways in which a program may be launched, the likeliest first. The parts of `given` that are
/// not empty are kept. `files` are all the files in its folder.
std::vector<Launch> possibleLaunches(const Sources& sources, const QStringList& files,
                                     const Launch& given);
/// The source file of a class with the methods `path` and `isPath`; empty if there is none.
QString fileWithPathMethods(const Sources& sources);

} // namespace mazestack::run
